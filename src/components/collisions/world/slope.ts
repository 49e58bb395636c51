import { rotate, type Vec2 } from '../../../lib/geometry/index.ts';

/** The upward normal of a floor that is turned clockwise on screen by this many degrees. */
export const normalAt = (degrees: number): Vec2 => rotate({ x: 0, y: -1 }, (degrees * Math.PI) / 180);
