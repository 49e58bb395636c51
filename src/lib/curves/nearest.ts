import { distance, type Vec2 } from '../geometry/index.ts';
import { evaluate, type Bezier } from './bezier.ts';
import { largestCoordinate } from './check-curve.ts';
import { motionOf } from './motion.ts';
import { rootsInUnit } from './roots.ts';

/** The place on a curve that is nearest to some point. */
export type Nearest = {
  /** From 0 at the curve's start to 1 at its end. */
  t: number;
  /** On the curve. */
  point: Vec2;
  /** How far apart the two are. */
  distance: number;
};

/** The nearest place is an end, or one where the velocity is square to the way to the point. */
export function nearestOn(curve: Bezier, target: Vec2): Nearest {
  const { size, a, b, c } = motionOf(curve);
  const away = { x: curve[0].x - target.x, y: curve[0].y - target.y };
  const unit = Math.max(size, largestCoordinate([away]));
  const velocity = [c, b, a];
  const coefficients = [0, 0, 0, 0, 0, 0];
  for (const [i, v] of velocity.entries()) {
    coefficients[i] += (v.x * away.x + v.y * away.y) / unit;
    for (const [j, w] of velocity.entries())
      coefficients[i + j + 1] += ((v.x * w.x + v.y * w.y) * (size / unit)) / (j + 1);
  }
  let best = { t: 0, point: evaluate(curve, 0), distance: distance(curve[0], target) };
  for (const t of [...rootsInUnit(coefficients), 1]) {
    const point = evaluate(curve, t);
    const gap = distance(point, target);
    if (gap < best.distance) best = { t, point, distance: gap };
  }
  return best;
}
