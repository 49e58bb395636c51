/*
 * One cubic through a run of samples. Its ends and end tangents are those of the offset, so only
 * the lengths of its two handles are free:
 *
 *          ·────────·           Each sample is paired with the point of the cubic, at some u,
 *  first  ╱  _,──._  ╲  second  that lies on the sample's normal. The gap between the two is
 *        ╱,o'     `o.╲          linear in both lengths, so least squares gives them at once.
 *       o             o         That moves the pairs, so it is done a few times.
 */
import type { Bezier } from './bezier.ts';
import type { Sample } from './true-offset.ts';

export type Fit = {
  cubic: Bezier;
  /** A bound on the gap between the cubic and the offset. Infinity if they could not be paired. */
  error: number;
};

/** How much a gap along the curve counts in each round, beside one across it. Some keeps a flat fit steady. */
const SLIDE_WEIGHTS = [3e-3, 1e-4, 1e-5, 1e-6, 1e-7];
/** A fit this many tolerances out will not be saved by another round. */
const HOPELESS = 100;
/** Past this much u between two samples, the cubic could do something unseen. */
const WIDEST_STEP = 0.4;

export function fitCubic(samples: readonly Sample[], tolerance: number): Fit {
  const count = samples.length - 1;
  const start = samples[0];
  const end = samples[count];
  const way = samples[count >> 1].pace < 0 ? -1 : 1;
  // Measured from the start: the end, and the directions of the two handles.
  const ex = end.x - start.x;
  const ey = end.y - start.y;
  const ax = way * start.dx;
  const ay = way * start.dy;
  const bx = -way * end.dx;
  const by = -way * end.dy;

  const along = [0];
  // A straight run must keep some weight, or nothing would fix its handles.
  let turn = 1e-9;
  for (let i = 1; i <= count; i++) {
    const x = samples[i].x - samples[i - 1].x;
    const y = samples[i].y - samples[i - 1].y;
    along.push(along[i - 1] + Math.sqrt(x * x + y * y));
    turn += Math.abs(samples[i].dx * samples[i - 1].dy - samples[i].dy * samples[i - 1].dx);
  }
  const length = along[count];
  const us = along.map((part) => part / length);
  let first = length / 3;
  let second = length / 3;
  // So short a piece cannot stray further than its length.
  let error = 1.5 * length;

  for (let round = 0; round < SLIDE_WEIGHTS.length && error > tolerance; round++) {
    // The flatter the piece, the less its handles move it sideways, so the weight falls to match.
    const weight = SLIDE_WEIGHTS[round] * turn * turn;
    let [aa, ab, bb, ar, br] = [0, 0, 0, 0, 0];
    for (let i = 1; i < count; i++) {
      const { x, y, dx, dy } = samples[i];
      const u = us[i];
      const w1 = 3 * u * (1 - u) * (1 - u);
      const w2 = 3 * u * u * (1 - u);
      const rx = x - start.x - (w2 + u * u * u) * ex;
      const ry = y - start.y - (w2 + u * u * u) * ey;
      const aAcross = w1 * (ay * dx - ax * dy);
      const bAcross = w2 * (by * dx - bx * dy);
      const rAcross = ry * dx - rx * dy;
      const aAlong = w1 * (ax * dx + ay * dy);
      const bAlong = w2 * (bx * dx + by * dy);
      const rAlong = rx * dx + ry * dy;
      aa += aAcross * aAcross + weight * aAlong * aAlong;
      ab += aAcross * bAcross + weight * aAlong * bAlong;
      bb += bAcross * bAcross + weight * bAlong * bAlong;
      ar += aAcross * rAcross + weight * aAlong * rAlong;
      br += bAcross * rAcross + weight * bAlong * rAlong;
    }
    const determinant = aa * bb - ab * ab;
    if (determinant > 0) {
      first = Math.min(length, Math.max(length / 1000, (ar * bb - br * ab) / determinant));
      second = Math.min(length, Math.max(length / 1000, (br * aa - ar * ab) / determinant));
    }

    // The cubic as ((p u + q) u + r) u.
    const rx = 3 * first * ax;
    const ry = 3 * first * ay;
    const qx = 3 * (ex + second * bx) - 2 * rx;
    const qy = 3 * (ey + second * by) - 2 * ry;
    const px = ex - qx - rx;
    const py = ey - qy - ry;
    let [lastGap, lastSlope] = [0, 0];
    error = 0;
    for (let i = 1; i <= count; i++) {
      const { x, y, dx, dy } = samples[i];
      const p = px * dx + py * dy;
      const q = qx * dx + qy * dy;
      const r = rx * dx + ry * dy;
      const target = (x - start.x) * dx + (y - start.y) * dy;
      let u = us[i];
      for (let step = 0; step < 2 && i < count; step++)
        u -= (((p * u + q) * u + r) * u - target) / ((3 * p * u + 2 * q) * u + r);
      if (!(u >= 0 && u <= 1)) u = us[i];
      us[i] = u;
      const slide = ((p * u + q) * u + r) * u - target;
      const forward = (3 * p * u + 2 * q) * u + r;
      const pn = py * dx - px * dy;
      const qn = qy * dx - qx * dy;
      const rn = ry * dx - rx * dy;
      const gap = ((pn * u + qn) * u + rn) * u - ((y - start.y) * dx - (x - start.x) * dy);
      const slope = (way * ((3 * pn * u + 2 * qn) * u + rn)) / forward;
      // Between two samples the gap is close to a cubic too, which stays within its control values.
      const third = (along[i] - along[i - 1]) / 3;
      const worst = Math.max(
        Math.sqrt(gap * gap + slide * slide),
        Math.abs(lastGap + third * lastSlope),
        Math.abs(gap - third * slope),
      );
      const paired = way * forward > 0 && Math.abs(u - us[i - 1]) < WIDEST_STEP;
      error = Math.max(error, paired ? worst : Infinity);
      lastGap = gap;
      lastSlope = slope;
    }
    if (round > 0 && error > HOPELESS * tolerance) break;
  }

  const cubic = [
    { x: start.x, y: start.y },
    { x: start.x + first * ax, y: start.y + first * ay },
    { x: end.x + second * bx, y: end.y + second * by },
    { x: end.x, y: end.y },
  ];
  return { cubic, error };
}
