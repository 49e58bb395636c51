import { splitCurve, type Bezier } from '../../../lib/curves/index.ts';
import { checkCurve, isPoint, offsetError } from '../../../lib/curves/internal.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction } from '../../kit/cell/reader-function.ts';

export const OWN_DISTANCE = 45;
export const OWN_TOLERANCE = 0.1;
/** At most 64 pieces. */
const DEEPEST = 6;

/** `failed` holds the pieces that were still out of tolerance when the halving stopped. */
export type OwnOffset = { path: Bezier[]; failed: Bezier[] };

function isCurve(result: unknown): result is Bezier {
  try {
    checkCurve('result', result as Bezier);
    return true;
  } catch {
    return false;
  }
}

export function drive(exports: CellExports, { curve }: { curve: Bezier }): OwnOffset {
  const beside = readerFunction<[Bezier, number], Bezier>(exports, 'beside', {
    expected: 'an array of 2, 3 or 4 points, each with a finite x and y',
    accepts: isCurve,
  });
  // The reader's code may write to its arguments, or return more than plain data.
  const copy = (points: Bezier): Bezier => points.map(({ x, y }) => ({ x, y }));
  const result: OwnOffset = { path: [], failed: [] };
  function follow(piece: Bezier, depth: number): void {
    if (isPoint(piece)) return;
    const own = copy(beside(copy(piece), OWN_DISTANCE));
    const fits = offsetError(piece, OWN_DISTANCE, [own], 16).worst.size <= OWN_TOLERANCE;
    if (!fits && depth < DEEPEST) return splitCurve(piece, 0.5).forEach((half) => follow(half, depth + 1));
    result.path.push(own);
    if (!fits) result.failed.push(own);
  }
  follow(curve, 0);
  return result;
}
