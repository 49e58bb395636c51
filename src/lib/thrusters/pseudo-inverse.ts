import {
  plusTriple,
  AXES,
  crossTriple,
  dotTriple,
  magnitudeTriple,
  scaleTriple,
  type Triple,
} from '../geometry/index.ts';
import { columnOf, TOLERANCE, type Thruster, type Wrench } from './matrix.ts';

/** Extends an orthonormal set by the vectors that stick out of its span, longest first. */
function extendBasis(basis: readonly Triple[], vectors: readonly Triple[]): Triple[] {
  const smallest = TOLERANCE * Math.max(0, ...vectors.map(magnitudeTriple));
  const rests = vectors.map((vector) =>
    basis.reduce((rest, unit) => plusTriple(rest, unit, -dotTriple(rest, unit)), vector),
  );
  const longest = rests.reduce(
    (most, rest) => (magnitudeTriple(rest) > magnitudeTriple(most) ? rest : most),
    [0, 0, 0],
  );
  if (basis.length === 3 || magnitudeTriple(longest) <= smallest) return [...basis];
  return extendBasis([...basis, scaleTriple(longest, 1 / magnitudeTriple(longest))], vectors);
}

/**
 * The rows of M⁺ = Mᵀ(MMᵀ)⁻¹, one for each column. Below full rank MMᵀ has no inverse, so the
 * missing directions are added to it; Mᵀ then maps them to zero.
 */
export function pseudoInverse(columns: readonly Triple[]): Triple[] {
  const spanned = extendBasis([], columns);
  const size = Math.max(0, ...columns.map(magnitudeTriple)) || 1;
  const missing = extendBasis(spanned, AXES).slice(spanned.length);
  const all = [...columns, ...missing.map((unit) => scaleTriple(unit, size))];
  const [a, b, c] = [0, 1, 2].map((row) =>
    all.reduce((sum, column) => plusTriple(sum, column, column[row]), [0, 0, 0]),
  );
  const [first, second, third] = [crossTriple(b, c), crossTriple(c, a), crossTriple(a, b)];
  return columns.map((column) =>
    scaleTriple(
      [dotTriple(first, column), dotTriple(second, column), dotTriple(third, column)],
      1 / dotTriple(a, first),
    ),
  );
}

/** The throttles with the smallest sum of squares. They know no limits, and are often negative. */
export function pseudoInverseThrottles(
  thrusters: readonly Thruster[],
  wanted: Wrench,
): number[] {
  return pseudoInverse(thrusters.map(columnOf)).map((row) => dotTriple(row, wanted));
}

/** The points p with normal · p ≤ offset. */
type HalfSpace = { normal: Triple; offset: number };

function clip(polygon: readonly Triple[], { normal, offset }: HalfSpace): Triple[] {
  return polygon.flatMap((from, index) => {
    const to = polygon[(index + 1) % polygon.length];
    const [a, b] = [dotTriple(normal, from) - offset, dotTriple(normal, to) - offset];
    const crossing =
      a * b < 0 ? [plusTriple(scaleTriple(from, b / (b - a)), to, a / (a - b))] : [];
    return a <= 0 ? [from, ...crossing] : crossing;
  });
}

/** The volume of the wrenches for which the pseudo-inverse keeps every control within its limits. Needs full rank. */
export function pseudoInverseVolume(
  columns: readonly Triple[],
  limits: readonly (readonly [number, number])[],
): number {
  const sameWall = (a: HalfSpace, b: HalfSpace): boolean =>
    magnitudeTriple(plusTriple(a.normal, b.normal, -1)) + Math.abs(a.offset - b.offset) <=
    TOLERANCE;
  const walls = pseudoInverse(columns)
    .flatMap((row, index) =>
      [-1, 1].map((sign, end) => ({
        normal: scaleTriple(row, sign / magnitudeTriple(row)),
        offset: (sign * limits[index][end]) / magnitudeTriple(row),
      })),
    )
    .filter((wall, index, all) => all.findIndex((other) => sameWall(wall, other)) === index);
  const far =
    2 *
    columns.reduce(
      (sum, column, index) =>
        sum + magnitudeTriple(column) * Math.max(...limits[index].map(Math.abs)),
      0,
    );

  // Each wall's face is a huge square, cut down by the other walls. It is the base of a pyramid from the origin.
  return walls.reduce((volume, wall) => {
    const [, u, v] = extendBasis([wall.normal], AXES);
    const square = [
      [u, far],
      [v, far],
      [u, -far],
      [v, -far],
    ] as const;
    const start = square.map(([axis, length]) =>
      plusTriple(scaleTriple(wall.normal, wall.offset), axis, length),
    );
    const face = walls.filter((other) => other !== wall).reduce(clip, start);
    const twiceArea = face.reduce(
      (sum, corner, index) =>
        sum + dotTriple(crossTriple(corner, face[(index + 1) % face.length]), wall.normal),
      0,
    );
    return volume + (Math.abs(twiceArea) * wall.offset) / 6;
  }, 0);
}
