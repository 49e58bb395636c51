import {
  curvatureAt,
  nearestPoint,
  offset,
  pointAt,
  splitCurve,
  tangentAt,
  type Bezier,
} from '../../../lib/curves/index.ts';
import { checkCurve, isPoint, offsetError } from '../../../lib/curves/internal.ts';
import { plus } from '../../../lib/geometry/index.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction, WrongResult } from '../../kit/cell/reader-function.ts';

export const OWN_DISTANCE = 45;
export const OWN_TOLERANCE = 0.1;
/** At most 64 pieces. */
const DEEPEST = 6;

/** `failed` holds the pieces that were still out of tolerance when the halving stopped. */
export type OwnOffset = { path: Bezier[]; failed: Bezier[] };

/** A bend tighter than this is a cusp, or a handle on its end point. Its curvature is no use to any formula. */
const SHARPEST = 1000;

/** One point of the true offset is enough to turn down most pieces, and far quicker than measuring them. */
function fits(piece: Bezier, own: Bezier): boolean {
  const ahead = tangentAt(piece, 0.5) ?? { x: 0, y: 0 };
  const middle = plus(pointAt(piece, 0.5), { x: -ahead.y, y: ahead.x }, OWN_DISTANCE);
  return (
    nearestPoint(own, middle).distance <= OWN_TOLERANCE &&
    offsetError(piece, OWN_DISTANCE, [own], 16).worst.size <= OWN_TOLERANCE
  );
}

export function drive(exports: CellExports, { curve }: { curve: Bezier }): OwnOffset {
  const call = readerFunction<[Bezier, number], Bezier>(exports, 'beside', {
    expected: 'an array of 2, 3 or 4 points',
    accepts: (result): result is Bezier => Array.isArray(result),
  });
  function beside(piece: Bezier): Bezier {
    const result = call(piece, OWN_DISTANCE);
    try {
      checkCurve('result', result);
    } catch (error) {
      throw new WrongResult('beside', `beside must return a curve: ${(error as Error).message}`);
    }
    return result;
  }
  // The reader's code may write to its arguments, or return more than plain data.
  const copy = (points: Bezier): Bezier => points.map(({ x, y }) => ({ x, y }));
  const result: OwnOffset = { path: [], failed: [] };
  function follow(piece: Bezier, depth: number): void {
    if (isPoint(piece)) return;
    const isSharp = [0, 1].some((t) => Math.abs(curvatureAt(piece, t) ?? 0) > SHARPEST);
    const own = isSharp ? null : copy(beside(copy(piece)));
    if (own && fits(piece, own)) return void result.path.push(own);
    if (depth < DEEPEST) return splitCurve(piece, 0.5).forEach((half) => follow(half, depth + 1));
    const drawn = own ? [own] : offset(piece, OWN_DISTANCE);
    result.path.push(...drawn);
    result.failed.push(...drawn);
  }
  follow(curve, 0);
  return result;
}
