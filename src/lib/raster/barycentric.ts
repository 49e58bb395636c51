import { distance, type Vec2 } from '../geometry/index.ts';
import { exactWeights } from './exact.ts';
import { checkPoint } from './image.ts';

/** How much of each of a triangle's corners is in a point. They add up to 1. */
export type Weights = [a: number, b: number, c: number];

// #region area
/** Twice the area. Its sign says which way round the corners go. */
export function doubleArea(a: Vec2, b: Vec2, c: Vec2): number {
  return (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
}

function weightsAt(p: Vec2, a: Vec2, b: Vec2, c: Vec2): Weights {
  const whole = doubleArea(a, b, c);
  return [
    doubleArea(p, b, c) / whole,
    doubleArea(a, p, c) / whole,
    doubleArea(a, b, p) / whole,
  ];
}
// #endregion

/** Past this ratio of length² to area, rounding could move a weight by more than about 1e-7. */
const THINNEST = 1e9;

/** Whether floating point gives good weights inside this triangle. */
export function isWellShaped(a: Vec2, b: Vec2, c: Vec2): boolean {
  const length =
    Math.abs(b.x - a.x) + Math.abs(b.y - a.y) + Math.abs(c.x - a.x) + Math.abs(c.y - a.y);
  const area = Math.abs(doubleArea(a, b, c));
  return area > 1e-100 && area < 1e100 && length * length < THINNEST * area;
}

/**
 * The weights of `a`, `b` and `c` whose mix is `point`. Outside the triangle, one or two are
 * negative. A triangle with no area gives null.
 */
export function barycentric(point: Vec2, a: Vec2, b: Vec2, c: Vec2): Weights | null {
  checkPoint('point', point);
  checkPoint('a', a);
  checkPoint('b', b);
  checkPoint('c', c);
  // From far away, each area is a small difference of large products.
  const isNear = distance(point, a) <= 10 * (distance(a, b) + distance(a, c));
  if (isNear && isWellShaped(a, b, c)) return weightsAt(point, a, b, c);
  return exactWeights(point, [a, b, c]);
}
