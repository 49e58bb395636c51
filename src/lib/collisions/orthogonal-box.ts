import type { Vec2 } from '../geometry/index.ts';
import type { Circle, Wall } from './sweep.ts';

// #region box
/** Whether a wall meets the box that holds the circle all through its motion, and is square to that motion. */
export function meetsBox({ center, radius }: Circle, motion: Vec2, wall: Wall): boolean {
  const length = Math.hypot(motion.x, motion.y);
  const [x, y] = length > 0 ? [motion.x / length, motion.y / length] : [1, 0];
  // See the wall from the box's middle, with the motion along x.
  const [a, b] = [wall.a, wall.b].map((end) => ({
    x: (end.x - center.x) * x + (end.y - center.y) * y - length / 2,
    y: (end.y - center.y) * x - (end.x - center.x) * y,
  }));
  const half = radius + length / 2;
  if (Math.min(a.x, b.x) > half || Math.max(a.x, b.x) < -half) return false;
  if (Math.min(a.y, b.y) > radius || Math.max(a.y, b.y) < -radius) return false;
  // It may still pass by a corner.
  const reach = half * Math.abs(b.y - a.y) + radius * Math.abs(b.x - a.x);
  return Math.abs(a.x * b.y - a.y * b.x) <= reach;
}
// #endregion
