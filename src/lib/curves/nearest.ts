import { distance, dot2, type Vec2 } from '../geometry/index.ts';
import { evaluate } from './bezier.ts';
import type { Motion } from './motion.ts';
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
export function nearestOn({ curve, size, a, b, c }: Motion, target: Vec2): Nearest {
  const away = { x: (curve[0].x - target.x) / size, y: (curve[0].y - target.y) / size };
  // The dot product of that way and the velocity, by powers of t.
  const roots = rootsInUnit([
    dot2(c, away),
    dot2(b, away) + dot2(c, c),
    dot2(a, away) + 1.5 * dot2(b, c),
    (4 / 3) * dot2(a, c) + 0.5 * dot2(b, b),
    (5 / 6) * dot2(a, b),
    dot2(a, a) / 3,
  ]);
  roots.push(1, 0);
  let best = { t: 0, point: curve[0], square: Infinity };
  for (const t of roots) {
    const point = evaluate(curve, t);
    const square = ((point.x - target.x) / size) ** 2 + ((point.y - target.y) / size) ** 2;
    if (square <= best.square) best = { t, point, square };
  }
  return { t: best.t, point: best.point, distance: distance(best.point, target) };
}
