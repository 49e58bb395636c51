import { createRandom, randomBelow } from '../../src/lib/random/index.ts';

/** Corners on a grid of 1/16 pixel inside the image. Every few use a coarser one, to put centres on edges. */
export function seededTriangles(count, side, seed = 1) {
  const random = createRandom(seed);
  const level = () => randomBelow(random, 256);
  return Array.from({ length: count }, (_, index) => {
    const grid = [16, 16, 2, 1, 0.25][index % 5];
    const place = () => Math.min(side, randomBelow(random, side * grid + 1) / grid + (grid < 1 ? 0.5 : 0));
    const vertex = () => ({ x: place(), y: place(), color: [level(), level(), level(), level()] as const });
    return [vertex(), vertex(), vertex()] as const;
  });
}

function toBig(value) {
  let doublings = 0n;
  for (; !Number.isInteger(value); doublings++) value *= 2;
  return BigInt(value) << (1100n - doublings);
}

/** By brute force in whole numbers: the weights at a pixel, or null if it is not covered. */
export function exactCover(corners) {
  const [a, b, c] = corners.map(({ x, y }) => [toBig(x), toBig(y)]);
  const side = (p, q, r): bigint => BigInt((q[0] - p[0]) * (r[1] - p[1]) - (q[1] - p[1]) * (r[0] - p[0]));
  const whole = side(a, b, c);
  const sign = whole < 0n ? -1n : 1n;
  return (x, y) => {
    const centre = [toBig(x + 0.5), toBig(y + 0.5)];
    const parts = [
      [b, c],
      [c, a],
      [a, b],
    ].map(([p, q]) => {
      const part = side(p, q, centre);
      // The top-left rule, put another way: a tie is settled by a hair's step right, then a finer one down.
      const inside = sign * (part || BigInt(p[1] - q[1]) || BigInt(q[0] - p[0])) > 0n;
      return inside && whole !== 0n ? Number((part << 40n) / whole) / 2 ** 40 : null;
    });
    return parts.includes(null) ? null : parts;
  };
}

export function pixelsOf({ width, height }) {
  return Array.from({ length: width * height }, (_, at) => [at % width, Math.floor(at / width)]);
}
