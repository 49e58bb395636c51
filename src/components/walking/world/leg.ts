import type { Vec2 } from '../../../lib/geometry/index.ts';
import { solveTwoBone } from '../../../lib/walking/index.ts';
import type { Bones } from '../../../lib/walking/internal.ts';

export const BONES: Bones = { upper: 0.5, lower: 0.5 };
export const STEPPING_STONE: Vec2 = { x: 0.5, y: -0.6 };

/** A leg that reaches straight down, and how far its knee is then folded, in radians. */
export function reachDown(reach: number, soften: number): { joint: Vec2; end: Vec2; fold: number } {
  const { joint, end } = solveTwoBone({ ...BONES, root: { x: 0, y: 0 }, target: { x: 0, y: -reach }, bend: 1, soften });
  return { joint, end, fold: 2 * Math.atan2(joint.x, -joint.y) };
}
