import type { Box } from '../../../lib/isometric/index.ts';
import { orderByKey } from '../../../lib/isometric/internal.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction } from '../../kit/cell/reader-function.ts';

export function drive(exports: CellExports, boxes: Box[]): { boxes: Box[]; order: number[] } {
  const sortKey = readerFunction<[Box], number>(exports, 'sortKey', {
    expected: 'a finite number',
    accepts: (result): result is number => Number.isFinite(result),
  });
  // The reader's code may write to its argument.
  return { boxes, order: orderByKey(boxes.map((box) => sortKey(structuredClone(box)))) };
}
