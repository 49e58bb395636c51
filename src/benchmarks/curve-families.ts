import type { Bezier } from '../lib/curves/index.ts';
import { createRandom, type Random } from '../lib/random/index.ts';

export const curveOf = (...numbers: number[]): Bezier =>
  numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]));

/** Makers of curves in a 500 px square, each from a source of random numbers. */
const FAMILIES: Record<string, (random: Random) => Bezier> = {
  cubic: (random) => curveOf(...Array.from({ length: 8 }, () => 500 * random())),
  quadratic: (random) => FAMILIES.cubic(random).slice(1),
  cusp(random) {
    const [a, b, c] = FAMILIES.cubic(random);
    const t = 0.2 + 0.6 * random();
    // The last point is where it must be for the velocity to vanish at t.
    const last = (k: 'x' | 'y'): number =>
      c[k] - ((1 - t) ** 2 * (b[k] - a[k]) + 2 * t * (1 - t) * (c[k] - b[k])) / t ** 2;
    return [a, b, c, { x: last('x'), y: last('y') }];
  },
  nearCusp(random) {
    const nudge = 10 ** (1 - 7 * random());
    return FAMILIES.cusp(random).map(({ x, y }) => ({ x: x + nudge * random(), y: y + nudge * random() }));
  },
  coincident(random) {
    const points = FAMILIES.cubic(random);
    const patterns = ['0023', '0133', '0113', '0033', '0003', '0333', '0120', '0110', '001', '011', '010'];
    return [...patterns[Math.floor(random() * patterns.length)]].map((index) => points[Number(index)]);
  },
  shortHandle(random) {
    const [a, , c, d] = FAMILIES.cubic(random);
    const reach = 10 ** (1 - 6 * random());
    const curve = [a, { x: a.x + reach * (random() - 0.5), y: a.y + reach * (random() - 0.5) }, c, d];
    return random() < 0.5 ? curve : curve.reverse();
  },
  straight(random) {
    const angle = 2 * Math.PI * random();
    const steps = [0, 1, 2, 3].map((i) => 50 * Math.floor(9 * random()) + 3 * i - 200);
    return steps.map((step) => ({ x: 250 + step * Math.cos(angle), y: 250 + step * Math.sin(angle) }));
  },
  nearlyStraight(random) {
    const nudge = 10 ** (1 - 4 * random());
    return FAMILIES.straight(random).map(({ x, y }) => ({ x: x + nudge * random(), y: y + nudge * random() }));
  },
  small: (random) => FAMILIES.cubic(random).map(({ x, y }) => ({ x: 250 + x / 100, y: 250 + y / 100 })),
};

export function seededCurves(family: string, count: number, seed = 1): Bezier[] {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => FAMILIES[family](random));
}

/** Every family in turn, at distances from 0.5 to 200 on both sides and tolerances from 0.001 to 1. */
export function seededOffsets(count: number, seed = 1): { curve: Bezier; distance: number; tolerance: number }[] {
  const random = createRandom(seed);
  const families = Object.keys(FAMILIES);
  return Array.from({ length: count }, (_, index) => ({
    curve: FAMILIES[families[index % families.length]](random),
    distance: (random() < 0.5 ? -0.5 : 0.5) * 400 ** random(),
    tolerance: 10 ** (-3 * random()),
  }));
}
