import type { Vec2 } from '../../../lib/geometry/index.ts';
import { movingLeastSquares } from '../../../lib/soft-body/internal.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction } from '../../kit/cell/reader-function.ts';
import { ACROSS, FIT_WIDTH } from '../world/fits.ts';

/** `weights` are scaled so that the greatest is 1. `miss` is null if the curve has a gap at a point. */
export type Fitted = { heights: (number | null)[]; weights: number[]; miss: number | null };

export function drive(exports: CellExports, { points, radius }: { points: Vec2[]; radius: number }): Fitted {
  const weight = readerFunction<[number], number>(exports, 'weight', {
    expected: 'a finite number, 0 or more',
    accepts: (result): result is number => Number.isFinite(result) && (result as number) >= 0,
  });
  const heightAt = (x: number): number | null => movingLeastSquares(points, x, { degree: 1, radius, weight });
  const weights = ACROSS.map((x) => weight(Math.abs(x - FIT_WIDTH / 2) / radius));
  const greatest = Math.max(...weights) || 1;
  const miss = Math.max(...points.map(({ x, y }) => Math.abs((heightAt(x) ?? NaN) - y)));
  return {
    heights: ACROSS.map(heightAt),
    weights: weights.map((each) => each / greatest),
    miss: Number.isNaN(miss) ? null : miss,
  };
}
