// These trust their arguments. queries.ts has the public forms, which check them.
import { copy2, lerp, samePoint, type Vec2 } from '../geometry/index.ts';

/** The control points of a line (2), a quadratic curve (3) or a cubic curve (4). */
export type Bezier = readonly Vec2[];

/** A place, and the way that something there is facing. */
export type Placement = Vec2 & {
  /** In radians, from the x axis toward the y axis. */
  heading: number;
};

/**
 * Another name for {@link Placement}.
 *
 * @deprecated `Pose` is a name of `moving-parts/walking`.
 */
export type Pose = Placement;

// #region casteljau
/** Each row has a point on each side of the row before it. */
export function casteljau(curve: Bezier, t: number): Bezier[] {
  const rows = [curve];
  for (let row = curve; row.length > 1; rows.push(row)) {
    const above = row;
    row = above.slice(1).map((point, i) => lerp(above[i], point, t));
  }
  return rows;
}

export function split(curve: Bezier, t: number): [Bezier, Bezier] {
  const rows = casteljau(curve, t);
  const firsts = rows.map((row) => copy2(row[0]));
  const lasts = rows.map((row) => copy2(row[row.length - 1]));
  return [firsts, lasts.reverse()];
}
// #endregion

/** The point that de Casteljau's rule gives, without making the rows. It is exact at both ends. */
export function evaluate(curve: Bezier, t: number): Vec2 {
  const s = 1 - t;
  const [a, b, c, d] = curve;
  if (curve.length === 2) return { x: s * a.x + t * b.x, y: s * a.y + t * b.y };
  if (curve.length === 3) {
    const wa = s * s;
    const wb = 2 * s * t;
    const wc = t * t;
    return { x: wa * a.x + wb * b.x + wc * c.x, y: wa * a.y + wb * b.y + wc * c.y };
  }
  const wa = s * s * s;
  const wb = 3 * s * s * t;
  const wc = 3 * s * t * t;
  const wd = t * t * t;
  return {
    x: wa * a.x + wb * b.x + wc * c.x + wd * d.x,
    y: wa * a.y + wb * b.y + wc * c.y + wd * d.y,
  };
}

/** The part between two values of t, as a curve of its own. */
export function section(curve: Bezier, from: number, to: number): Bezier {
  const [head] = split(curve, to);
  return split(head, to === 0 ? 0 : from / to)[1];
}

export function toCubic(curve: Bezier): Bezier {
  const [a, b, c] = curve;
  if (curve.length === 2) return [copy2(a), lerp(a, b, 1 / 3), lerp(b, a, 1 / 3), copy2(b)];
  if (curve.length === 3) return [copy2(a), lerp(a, b, 2 / 3), lerp(c, b, 2 / 3), copy2(c)];
  return curve.map(copy2);
}

export function isPoint(curve: Bezier): boolean {
  return curve.every((point) => samePoint(point, curve[0]));
}

export function reversePath(path: readonly Bezier[]): Bezier[] {
  return path.map((curve) => curve.toReversed()).reverse();
}

/** Moves a point along a heading, and then toward (−dy, dx) of it. */
export function stepFrom({ x, y, heading }: Placement, ahead: number, aside = 0): Vec2 {
  const [cos, sin] = [Math.cos(heading), Math.sin(heading)];
  return { x: x + ahead * cos - aside * sin, y: y + ahead * sin + aside * cos };
}

/** Makes each curve start exactly where the one before it ends, whatever rounding did. */
export function weld(path: Bezier[]): Bezier[] {
  for (let index = 1; index < path.length; index++) {
    const { x, y } = path[index - 1][path[index - 1].length - 1];
    if (x !== path[index][0].x || y !== path[index][0].y)
      path[index] = path[index].with(0, { x, y });
  }
  return path;
}
