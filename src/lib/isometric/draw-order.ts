import { BoxTable } from './box-table.ts';
import { checkBoxes } from './check-shapes.ts';
import { HidingGraph } from './hiding-graph.ts';
import type { Box, Piece } from './shapes.ts';
import { untangle } from './untangle.ts';

export function pieceAt(table: BoxTable, row: number, cut: boolean): Piece {
  const index = table.owners[row];
  const box = table.boxAt(row);
  return cut ? { index, box, cut } : { index, box };
}

/**
 * Orders boxes from back to front, so that painting them gives the picture that a depth buffer
 * would. Where boxes hide one another in a cycle, or pass through each other, some come as several
 * pieces. Nothing else is cut, and nothing is dropped.
 *
 * Boxes that are already in a right order stay in it. Where the faces of two boxes coincide and
 * nothing else decides, the later one shows.
 *
 * @throws An `InputError` for a malformed box, or past a limit: 1,000,000 boxes, 10,000,000 pairs
 * that overlap on screen, 1,000,000 cuts, or 40,000,000 steps of finding them.
 */
export function drawOrder(boxes: readonly Box[]): Piece[] {
  checkBoxes(boxes);
  const table = BoxTable.of(boxes);
  const rows = untangle(new HidingGraph(table, 'boxes'));
  return rows.map((row) => pieceAt(table, row, row >= boxes.length));
}
