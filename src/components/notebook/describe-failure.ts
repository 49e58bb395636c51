import type { CellFailure } from './messages.ts';

/** `ids` are those of all the cells, in order, since a reader knows a cell by its place. */
export function describeFailure({ message, line, origin }: CellFailure, id: number, ids: readonly number[]): string {
  const place = (cell: number, at?: number): string => `${ids.indexOf(cell) + 1}${at ? `, line ${at}` : ''}`;
  const from = origin ? ` (thrown in cell ${place(origin.id, origin.line)})` : '';
  return `Cell ${place(id, line)}: ${message.slice(0, 500)}${from}`;
}
