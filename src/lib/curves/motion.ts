/*
 * How a point moves along a curve as t grows.
 *
 * Read as a complex number, a cubic's velocity is a quadratic, so it has two roots:
 *
 *     velocity(t) = a (t − z₁) (t − z₂)
 *
 * They say all that is hard about the curve. As t passes a root, the tangent swings through half
 * a turn, over a span of t as wide as the root is far from the real line. A root near the line is a
 * hairpin, however small, and a root on it is a stop, where the tangent reverses at once.
 */
import { magnitude, type Vec2 } from '../geometry/index.ts';
import type { Bezier } from './bezier.ts';
import { largestCoordinate } from './check-curve.ts';

export type Motion = {
  curve: Bezier;
  /** The velocity is size × (a t² + b t + c). Taking out the size keeps squares in range. */
  size: number;
  a: Vec2;
  b: Vec2;
  c: Vec2;
  /** The roots that are off the real line. */
  hairpins: Vec2[];
  /** The values of t, in order and between the ends, at which the tangent reverses. */
  reversals: number[];
  /** The tangent before the first reversal lies along this, times t − z for each hairpin z. */
  lead: Vec2;
};

/** What rounding may have done to the velocity, as shares of the curve's size and of its place. */
const NOISE_OF_SIZE = 1e-12;
const NOISE_OF_PLACE = 1e-14;
const MOST_BLUR = 1e-4;

const ZERO: Vec2 = { x: 0, y: 0 };

function divide(p: Vec2, q: Vec2): Vec2 {
  const square = q.x * q.x + q.y * q.y;
  return { x: (p.x * q.x + p.y * q.y) / square, y: (p.y * q.x - p.x * q.y) / square };
}

function squareRoot(z: Vec2): Vec2 {
  const big = Math.sqrt((magnitude(z) + Math.abs(z.x)) / 2);
  if (big === 0) return ZERO;
  return z.x >= 0 ? { x: big, y: z.y / (2 * big) } : { x: z.y / (2 * big), y: big };
}

function velocityOf(curve: Bezier): Pick<Motion, 'size' | 'a' | 'b' | 'c'> {
  const legs: Vec2[] = [];
  for (let index = 1; index < curve.length; index++)
    legs.push({
      x: curve[index].x - curve[index - 1].x,
      y: curve[index].y - curve[index - 1].y,
    });
  const longest = largestCoordinate(legs) || 1;
  const [p, q = p, r = q] = legs;
  const mix = (wp: number, wq: number, wr: number): Vec2 => ({
    x: (wp * p.x + wq * q.x + wr * r.x) / longest,
    y: (wp * p.y + wq * q.y + wr * r.y) / longest,
  });
  const [size, c] = [longest * legs.length, mix(1, 0, 0)];
  if (legs.length < 3) return { size, a: ZERO, b: mix(-1, 1, 0), c };
  return { size, a: mix(1, -2, 1), b: mix(-2, 2, 0), c };
}

export function motionOf(curve: Bezier): Motion {
  const { size, a, b, c } = velocityOf(curve);
  const root = squareRoot({
    x: b.x * b.x - b.y * b.y - 4 * (a.x * c.x - a.y * c.y),
    y: 2 * b.x * b.y - 4 * (a.x * c.y + a.y * c.x),
  });
  // The form of the quadratic formula that never subtracts near equals: z = c / q and q / a.
  const sign = b.x * root.x + b.y * root.y < 0 ? -1 : 1;
  const q = { x: -(b.x + sign * root.x) / 2, y: -(b.y + sign * root.y) / 2 };

  let lead = a;
  let roots: Vec2[] = [];
  if (magnitude(q) < 1e-30) lead = { x: a.x + c.x, y: a.y + c.y };
  else if (magnitude(a) > 1e-18 * magnitude(q)) roots = [divide(c, q), divide(q, a)];
  else [lead, roots] = [{ x: -q.x, y: -q.y }, [divide(c, q)]];

  // Rounding moves a root this far, so one that is nearer to the real line is taken to be on it.
  const noise = NOISE_OF_SIZE + (NOISE_OF_PLACE * largestCoordinate(curve)) / size;
  const blur = Math.min(
    MOST_BLUR,
    noise / Math.max(magnitude(root), Math.sqrt(noise * magnitude(a))),
  );
  const hairpins: Vec2[] = [];
  let reversals: number[] = [];
  for (const z of roots) {
    if (Math.abs(z.y) > blur) hairpins.push(z);
    else if (z.x > blur) {
      lead = { x: -lead.x, y: -lead.y };
      if (z.x < 1 - blur) reversals.push(z.x);
    }
  }
  if (reversals.length === 2) {
    const [first, second] = reversals;
    // A double root is a pause, after which the point goes on the same way.
    if (Math.abs(second - first) <= 2 * blur) reversals = [];
    else if (second < first) reversals.reverse();
  }
  return { curve, size, a, b, c, hairpins, reversals, lead };
}

export function speedAt({ size, a, b, c }: Motion, t: number): number {
  const x = (a.x * t + b.x) * t + c.x;
  const y = (a.y * t + b.y) * t + c.y;
  return size * Math.sqrt(x * x + y * y);
}

/** How many reversals come before t. */
function legAt({ reversals }: Motion, t: number): number {
  let leg = 0;
  while (leg < reversals.length && reversals[leg] < t) leg++;
  return leg;
}

/** The unit tangent. It is right even where the speed is zero. At a reversal, `leg` picks the side. */
export function directionAt(motion: Motion, t: number, leg: number = legAt(motion, t)): Vec2 {
  let { x, y } = motion.lead;
  for (const z of motion.hairpins) {
    const turned = x * (t - z.x) + y * z.y;
    y = y * (t - z.x) - x * z.y;
    x = turned;
  }
  const factor = (leg % 2 === 0 ? 1 : -1) / Math.sqrt(x * x + y * y);
  return { x: x * factor, y: y * factor };
}

/** How fast the tangent turns, in radians for each unit of t. */
export function turnRateAt({ hairpins }: Motion, t: number): number {
  let rate = 0;
  for (const z of hairpins) rate += z.y / ((t - z.x) * (t - z.x) + z.y * z.y);
  return rate;
}

export function bendAt(motion: Motion, t: number): number {
  const rate = turnRateAt(motion, t);
  return rate === 0 ? 0 : rate / speedAt(motion, t);
}

/** A step, as a share of the way to the nearest hairpin. Each turns the tangent by about this many radians at most. */
const STRIDE = 0.25;

/** Values of t from one end to the other: `steps` even ones, and more wherever the tangent swings. */
export function stationsOf(motion: Motion, from: number, to: number, steps: number): number[] {
  const stations = [from];
  for (let t = from; t < to; stations.push(t)) {
    let step = (to - from) / steps;
    for (const z of motion.hairpins)
      step = Math.min(step, STRIDE * Math.sqrt((t - z.x) * (t - z.x) + z.y * z.y));
    step = Math.max(step, Number.EPSILON);
    // The last step stretches a little, so as to leave no sliver.
    t = t + 1.3 * step >= to ? to : t + step;
  }
  return stations;
}
