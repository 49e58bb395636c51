import { BoxTable } from './box-table.ts';
import { pieceAt } from './draw-order.ts';
import { HidingGraph } from './hiding-graph.ts';
import { LIMITS, refuseExcess } from './limits.ts';
import { ScreenTree } from './screen-tree.ts';
import type { Piece } from './shapes.ts';
import { untangle } from './untangle.ts';

/** Sorts a few rows among themselves. Scenery that stays whole keeps its own piece. */
function sortGroup(scenery: readonly Piece[], table: BoxTable, rows: number[]): Piece[] {
  if (rows.length === 1) return [pieceAt(table, rows[0], false)];
  rows.sort((a, b) => a - b);
  const group = new BoxTable(rows.length);
  for (const row of rows) group.add(table.boxAt(row), table.owners[row]);
  group.slack = table.slack;
  group.cylinders = table.cylinders;
  return untangle(new HidingGraph(group, 'actors')).map((row) =>
    rows[row] < scenery.length ? scenery[rows[row]] : pieceAt(group, row, row >= rows.length),
  );
}

/**
 * An actor is due just before the first piece of scenery that hides it. But it may itself hide
 * scenery that comes later, since the order was made without it. So whatever it hides and is not
 * yet drawn, and whatever that hides, comes forward with it, and only that group is sorted.
 *
 * The table's rows are the scenery in its order, then the actors. The tree holds the scenery.
 */
export function placeActors(
  scenery: readonly Piece[],
  tree: ScreenTree,
  table: BoxTable,
): Piece[] {
  const size = scenery.length;
  let overlaps = 0;
  const refuse = (): never => refuseExcess('actors', LIMITS.boxOverlaps, 'overlaps on screen');

  // For each actor and each piece that hides one: the rows to draw before it.
  const earlier = new Map<number, number[]>();
  function link(row: number, before: number): void {
    const own = earlier.get(row);
    if (own) own.push(before);
    else earlier.set(row, [before]);
  }
  /** Links an actor and a lower row. A tie goes to the actor. */
  function relate(actor: number, other: number): boolean {
    if (++overlaps > LIMITS.boxOverlaps) refuse();
    const hidden = table.hides(other, actor);
    if (hidden) link(other, actor);
    if (!hidden || table.hides(actor, other)) link(actor, other);
    return hidden;
  }

  const actors = Array.from({ length: table.count - size }, (_, index) => {
    const actor = { row: size + index, due: size };
    tree.forEachNear(table.spans(actor.row, actor.row + 1), (piece) => {
      if (relate(actor.row, piece)) actor.due = Math.min(actor.due, piece);
    });
    return actor;
  });
  const pairs = new ScreenTree(table.spans(size)).pairs(LIMITS.boxOverlaps) ?? refuse();
  for (let at = 0; at < pairs.length; at += 2) relate(size + pairs[at + 1], size + pairs[at]);

  const placed: Piece[] = [];
  const taken = new Uint8Array(table.count);
  let cursor = 0;
  function copyUpTo(end: number): void {
    for (; cursor < end; cursor++) if (!taken[cursor]) placed.push(scenery[cursor]);
  }
  function gather(actor: number): number[] {
    const group: number[] = [];
    function take(row: number): void {
      if (row < cursor || taken[row]) return;
      taken[row] = 1;
      group.push(row);
    }
    take(actor);
    for (const row of group) {
      earlier.get(row)?.forEach(take);
      if (row >= size) continue;
      tree.forEachNear(table.spans(row, row + 1), (other) => {
        if (other < row) take(other);
      });
    }
    return group;
  }

  for (const { row, due } of actors.sort((a, b) => a.due - b.due)) {
    copyUpTo(due);
    if (!taken[row])
      for (const piece of sortGroup(scenery, table, gather(row))) placed.push(piece);
  }
  copyUpTo(size);
  return placed;
}
