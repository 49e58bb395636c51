import { hitEnd, plainSweep } from '../../../src/lib/collisions/internal.ts';
import {
  clearanceOf,
  distance,
  dot2,
  endNearest,
  normalOf,
  offsetFrom,
  plus,
} from '../../../src/lib/geometry/index.ts';

/** The library's answer, as `spoil` changes it. */
const spoilt = (spoil) => ({
  sweep(center, radius, s, a, b) {
    const hit = plainSweep({ center, radius }, s, { a, b });
    const end = hit && endNearest({ a, b }, plus(center, s, hit.t));
    return spoil({ hit, end, ball: { center, radius }, s, a, b });
  },
});

/** Walks in short steps, and then halves the step in which the ball first touches. */
function bySearch(c, r, s, a, b) {
  const at = (t) => clearanceOf({ a, b }, plus(c, s, t));
  if (at(0).gap <= r) return dot2(s, at(0).normal) < 0 ? { t: 0, normal: at(0).normal } : null;
  let t = Array.from({ length: 1001 }, (_, step) => step / 1000).find((share) => at(share).gap <= r);
  if (t === undefined) return null;
  for (let back = 0.0005; back > 1e-9; back /= 2) if (at(t - back).gap <= r) t -= back;
  return { t, normal: at(t).normal };
}

export const tempting = {
  'no round ends': spoilt(({ hit, end }) => (end ? null : hit)),
  'only the nearer end': spoilt(({ hit, end, ball, a, b }) =>
    end && distance(ball.center, end) > Math.min(distance(ball.center, a), distance(ball.center, b)) ? null : hit,
  ),
  'the first end that is hit, and not the earliest': spoilt(({ hit, end, ball, s, a }) =>
    end && hit.t > 0 ? (hitEnd(ball, s, a) ?? hit) : hit,
  ),
  'an end that is beyond the move': spoilt(({ hit, ball, s, a, b }) => hit ?? hitEnd(ball, s, a) ?? hitEnd(ball, s, b)),
  'a flat side that was met before the move began': spoilt(({ hit, ball, s, a, b }) => {
    const height = offsetFrom({ a, b }, ball.center);
    const normal = normalOf({ a, b }, Math.sign(height));
    const t = (Math.abs(height) - ball.radius) / -dot2(s, normal);
    return (
      hit ?? (dot2(s, normal) < 0 && t <= 1 && !endNearest({ a, b }, plus(ball.center, s, t)) ? { t, normal } : null)
    );
  }),
  'no rule for a ball that already touches': spoilt(({ hit }) => (hit?.t === 0 ? null : hit)),
  'a hit for a ball that is leaving': spoilt(({ hit, ball, a, b }) => {
    const { gap, normal } = clearanceOf({ a, b }, ball.center);
    return gap <= ball.radius ? { t: 0, normal } : hit;
  }),
};

export const alsoRight = { 'searching for the moment': { sweep: bySearch } };
