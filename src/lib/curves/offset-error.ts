// Measures any path against the true offset, for figures and comparisons.
import type { Vec2 } from '../geometry/index.ts';
import { evaluate, isPoint, type Bezier } from './bezier.ts';
import { motionOf } from './motion.ts';
import { nearestOn } from './nearest.ts';
import { offset } from './offset.ts';
import { traceOffset } from './true-offset.ts';

/** Stands in for the true offset, when a distance to it is needed. */
const FINE = { tolerance: 1e-5 };

export type Gap = { from: Vec2; to: Vec2; size: number };

/** Gives the shortest way from any point to the path. A piece whose box is too far off is skipped. */
function gaugeOf(path: readonly Bezier[]): (from: Vec2) => Gap {
  const pieces = path.map((curve) => {
    const [xs, ys] = [curve.map(({ x }) => x), curve.map(({ y }) => y)];
    const box = {
      left: Math.min(...xs),
      right: Math.max(...xs),
      top: Math.min(...ys),
      bottom: Math.max(...ys),
    };
    return { motion: motionOf(curve), ...box };
  });
  // Points come in order, so the piece that was nearest last time is the one to try first.
  let latest = 0;
  return (from) => {
    let best = { from, to: from, size: Infinity };
    for (let step = 0, first = latest; step < pieces.length; step++) {
      const index = (first + step) % pieces.length;
      const { motion, left, right, top, bottom } = pieces[index];
      if (Math.max(left - from.x, from.x - right, top - from.y, from.y - bottom) >= best.size)
        continue;
      const { point, distance } = nearestOn(motion, from);
      if (distance < best.size) [best, latest] = [{ from, to: point, size: distance }, index];
    }
    return best;
  };
}

/**
 * `misses` runs along the true offset, and says how far each point is from the path. `strays` runs
 * along the path and looks the other way, since a path can cover the offset and then wander off.
 * `worst` is the largest of both.
 */
export function offsetError(
  curve: Bezier,
  distance: number,
  path: readonly Bezier[],
  steps = 100,
): { misses: (Gap & { t: number })[]; strays: Gap[]; worst: Gap } {
  let worst = { from: curve[0], to: curve[0], size: 0 };
  if (isPoint(curve) || path.length === 0) return { misses: [], strays: [], worst };
  const toPath = gaugeOf(path);
  const misses = traceOffset(curve, distance, steps).map(({ x, y, t }) => ({
    ...toPath({ x, y }),
    t,
  }));
  const toExact = gaugeOf(offset(curve, distance, FINE));
  const each = Math.ceil(steps / path.length);
  const strays = path.flatMap((piece) =>
    Array.from({ length: each + 1 }, (_, i) => toExact(evaluate(piece, i / each))),
  );
  for (const gap of [...misses, ...strays]) if (gap.size > worst.size) worst = gap;
  return { misses, strays, worst };
}
