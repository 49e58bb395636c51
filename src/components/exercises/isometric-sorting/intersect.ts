import type { Box } from '../../../lib/isometric/index.ts';
import { AXES } from '../../../lib/isometric/internal.ts';

/** Merely touching does not count. */
export function intersect(a: Box, b: Box): boolean {
  return AXES.every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis]);
}
