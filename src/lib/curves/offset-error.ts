// Measures any path against the true offset, for figures and comparisons.
import { distance as gapBetween, type Vec2 } from '../geometry/index.ts';
import { evaluate, isPoint, type Bezier } from './bezier.ts';
import { motionOf } from './motion.ts';
import { nearestOn } from './nearest.ts';
import { offset } from './offset.ts';
import { traceOffset } from './true-offset.ts';

/** Stands in for the true offset, when a distance to it is needed. */
const FINE = { tolerance: 1e-5 };

export type Gap = { from: Vec2; to: Vec2; size: number };

function gapToBox(curve: Bezier, { x, y }: Vec2): number {
  const outside = (value: number, values: number[]): number =>
    Math.max(0, Math.min(...values) - value, value - Math.max(...values));
  return Math.hypot(
    outside(
      x,
      curve.map((point) => point.x),
    ),
    outside(
      y,
      curve.map((point) => point.y),
    ),
  );
}

function gapToPath(path: readonly Bezier[], from: Vec2): Gap {
  let best = { from, to: path[0][0], size: gapBetween(from, path[0][0]) };
  const byBox = path.map((curve) => ({ curve, least: gapToBox(curve, from) }));
  for (const { curve, least } of byBox.sort((a, b) => a.least - b.least)) {
    if (least >= best.size) break;
    const { point, distance } = nearestOn(motionOf(curve), from);
    if (distance < best.size) best = { from, to: point, size: distance };
  }
  return best;
}

/**
 * `misses` runs along the true offset, and says how far each point is from the path. `worst` also
 * looks the other way, for a path that covers the offset and then wanders off.
 */
export function offsetError(
  curve: Bezier,
  distance: number,
  path: readonly Bezier[],
  steps = 100,
): { misses: (Gap & { t: number })[]; worst: Gap } {
  let worst = { from: curve[0], to: curve[0], size: 0 };
  if (isPoint(curve) || path.length === 0) return { misses: [], worst };
  const misses = traceOffset(curve, distance, steps).map(({ x, y, t }) => ({
    ...gapToPath(path, { x, y }),
    t,
  }));
  const exact = offset(curve, distance, FINE);
  const each = Math.ceil(steps / path.length);
  const strays = path.flatMap((piece) =>
    Array.from({ length: each + 1 }, (_, i) => gapToPath(exact, evaluate(piece, i / each))),
  );
  for (const gap of [...misses, ...strays]) if (gap.size > worst.size) worst = gap;
  return { misses, worst };
}
