// The plain form of the two questions that BoxTable answers on typed arrays.
import { AXES, type Box } from './shapes.ts';

// #region rules
/** The edges of an outline run three ways, so there are three places to look for a gap. */
export function overlapOnScreen(a: Box, b: Box): boolean {
  return AXES.every((p, index) => {
    const q = AXES[(index + 1) % 3];
    return (
      a.min[p] - a.max[q] < b.max[p] - b.min[q] && b.min[p] - b.max[q] < a.max[p] - a.min[q]
    );
  });
}

/** Of two boxes that overlap on screen, whether a hides any of b. */
export function hides(a: Box, b: Box): boolean {
  return (
    AXES.every((axis) => a.max[axis] > b.min[axis]) &&
    AXES.some((axis) => a.max[axis] > b.max[axis])
  );
}
// #endregion
