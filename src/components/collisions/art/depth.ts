import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Vec3 } from '../../../lib/isometric/index.ts';

/** A view from above and in front, at ten drawing units to one of the world. x runs right, y toward the reader, and z up. */
export const seen = ({ x, y, z }: Vec3): Vec2 => ({ x: 10 * x - 2.5 * y, y: 5.5 * y + 0.9 * x - 8.5 * z });
