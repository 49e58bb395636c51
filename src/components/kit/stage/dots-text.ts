import type { Vec2 } from '../../../lib/geometry/index.ts';
import { round } from '../format.ts';

/** Any number of dots as one path. Its stroke's width and cap give them their size and shape. */
export function dotsText(points: readonly Vec2[]): string {
  return points.map(({ x, y }) => `M${round(x)} ${round(y)}h.001`).join('');
}
