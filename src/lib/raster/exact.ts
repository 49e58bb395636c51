// Answers without rounding, for the few cases in which floating point cannot be trusted.
import type { Vec2 } from '../geometry/index.ts';

type Whole = { x: bigint; y: bigint };

const bits = new DataView(new ArrayBuffer(8));

/** A double is a whole number times a power of two. */
function split(value: number): { digits: bigint; power: number } {
  if (value === 0) return { digits: 0n, power: 0 };
  bits.setFloat64(0, Math.abs(value));
  const exponent = bits.getUint16(0) >>> 4;
  const digits = BigInt.asUintN(52, bits.getBigUint64(0)) | (exponent ? 1n << 52n : 0n);
  return { digits: value < 0 ? -digits : digits, power: (exponent || 1) - 1075 };
}

/** The points as whole numbers, all on one scale. */
function toWhole(points: readonly Vec2[]): Whole[] {
  const parts = points.flatMap(({ x, y }) => [split(x), split(y)]);
  const finest = Math.min(...parts.map(({ power }) => power));
  const wholes = parts.map(({ digits, power }) => digits << BigInt(power - finest));
  return points.map((_, at) => ({ x: wholes[2 * at], y: wholes[2 * at + 1] }));
}

const doubleArea = (a: Whole, b: Whole, c: Whole): bigint =>
  (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);

/** The first column whose centre, at height `y`, is on or right of the line from top to bottom. */
export function exactColumn(top: Vec2, bottom: Vec2, y: number): number {
  const [from, to, first, unit] = toWhole([top, bottom, { x: 0.5, y }, { x: 1, y: 0 }]);
  const gap = doubleArea(from, to, first);
  const stride = (to.y - from.y) * unit.x;
  return gap <= 0n ? 0 : Number((gap + stride - 1n) / stride);
}

/** Barycentric weights to within 2⁻⁶⁴ and one rounding, or null if the triangle has no area. */
export function exactWeights(
  point: Vec2,
  corners: readonly [Vec2, Vec2, Vec2],
): [number, number, number] | null {
  const [p, a, b, c] = toWhole([point, ...corners]);
  const whole = doubleArea(a, b, c);
  if (whole === 0n) return null;
  const share = (part: bigint): number => Number((part << 64n) / whole) / 2 ** 64;
  return [share(doubleArea(p, b, c)), share(doubleArea(a, p, c)), share(doubleArea(a, b, p))];
}
