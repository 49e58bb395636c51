import type { BoxTable } from './box-table.ts';

export type Cut = { piece: number; axis: number; plane: number };

/** A plane that needs this many cuts to open a cycle is as bad as one that never does. */
const HOPELESS = 4;

function straddles(table: BoxTable, piece: number, axis: number, plane: number): boolean {
  const { slack } = table;
  return table.min(piece, axis) < plane - slack && table.max(piece, axis) - slack > plane;
}

/** How many pieces one plane must cut, going round from `start`, before the cycle comes apart. */
function cutsToOpen(
  table: BoxTable,
  cycle: readonly number[],
  start: number,
  axis: number,
  plane: number,
): number {
  for (let cuts = 1; cuts < HOPELESS; cuts++) {
    const piece = cycle[(start + cuts - 1) % cycle.length];
    if (!straddles(table, piece, axis, plane)) break;
    const next = cycle[(start + cuts) % cycle.length];
    const back = table.addPart(piece, 'back', axis, plane);
    const holds = table.overlap(back, next) && table.hides(back, next);
    table.dropLast();
    if (!holds) return cuts;
  }
  return HOPELESS;
}

function sizeOf(table: BoxTable, piece: number): number {
  let size = 0;
  for (let axis = 0; axis < 3; axis++) size += table.max(piece, axis) - table.min(piece, axis);
  return size;
}

/**
 * In `cycle` each piece hides part of the next. A piece is cut along a near face of the one that
 * hides it, which frees its front half. The best such cut also leaves a back half that no longer
 * hides the next piece.
 *
 * Some near face must pass through the next piece: otherwise the max corners would fall all the
 * way round. So null comes only of rounding. And since no cut makes a new plane, cutting ends.
 */
export function chooseCut(table: BoxTable, cycle: readonly number[]): Cut | null {
  // Between equal cuts, these choices leave the fewest pieces in seeded scenes: the smaller of two
  // boxes that cross, and the largest box of a longer cycle, which may well be in others.
  const liking = cycle.length === 2 ? -1 : 1;
  let best: Cut | null = null;
  let fewest = Infinity;
  let bestSize = 0;
  for (let index = 0; index < cycle.length; index++) {
    const piece = cycle[index];
    const hider = cycle[(index || cycle.length) - 1];
    for (let axis = 0; axis < 3; axis++) {
      const plane = table.max(hider, axis);
      if (!straddles(table, piece, axis, plane)) continue;
      const cuts = cutsToOpen(table, cycle, index, axis, plane);
      const size = sizeOf(table, piece) * liking;
      if (cuts > fewest || (cuts === fewest && size <= bestSize)) continue;
      best = { piece, axis, plane };
      fewest = cuts;
      bestSize = size;
    }
  }
  return best;
}
