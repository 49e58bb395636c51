import { distance as lengthOf, type Vec2 } from '../geometry/index.ts';
import type { Bezier } from './bezier.ts';

/** Keeps the corner between two sides that fold right back from flying off to infinity. */
const LEAST_OPENING = 1e-3;

/** Tiller and Hanson's offset: move each side of the control polygon, and see where they now meet. */
export function naiveOffset(curve: Bezier, distance: number): Bezier {
  const normals = curve.slice(1).map((point, i): Vec2 | null => {
    const length = lengthOf(curve[i], point);
    if (length === 0) return null;
    return { x: (curve[i].y - point.y) / length, y: (point.x - curve[i].x) / length };
  });
  return curve.map(({ x, y }, i) => {
    const [before, after] = [
      normals.slice(0, i).findLast(Boolean),
      normals.slice(i).find(Boolean),
    ];
    const [a, b] = [before ?? after, after ?? before];
    if (!a || !b) return { x, y };
    const reach = distance / Math.max(LEAST_OPENING, 1 + a.x * b.x + a.y * b.y);
    return { x: x + reach * (a.x + b.x), y: y + reach * (a.y + b.y) };
  });
}
