import { hashToUnit } from '../random/index.ts';
import type { BoxTable } from './box-table.ts';
import { chooseCut } from './choose-cut.ts';
import type { HidingGraph } from './hiding-graph.ts';
import { orderByKey } from './origin-order.ts';

/** The three sides of the space that two boxes share, added up. */
function sharedSize(table: BoxTable, a: number, b: number): number {
  let size = 0;
  for (let axis = 0; axis < 3; axis++) {
    size += Math.min(table.max(a, axis), table.max(b, axis));
    size -= Math.max(table.min(a, axis), table.min(b, axis));
  }
  return size;
}

function separate(graph: HidingGraph, first: number, second: number): void {
  const { table } = graph;
  const pending = [first, second];
  while (pending.length > 0) {
    const b = pending.pop() as number;
    const a = pending.pop() as number;
    graph.spend(1);
    if (!table.overlap(a, b) || !table.hides(a, b) || !table.hides(b, a)) continue;
    const halfA = graph.backHalf[a];
    const halfB = graph.backHalf[b];
    if (halfA) pending.push(halfA, b, halfA + 1, b);
    else if (halfB) pending.push(a, halfB, a, halfB + 1);
    else if (!graph.bury(a) && !graph.bury(b)) {
      const cut = chooseCut(table, [a, b]);
      if (cut) graph.cut(cut.piece, cut.axis, cut.plane);
    }
  }
}

/**
 * Boxes that pass through each other must be cut anyway, and that often opens longer cycles, so
 * they go first. The deepest go first of all, since those bury the most.
 */
export function cutCrossings(graph: HidingGraph): void {
  const { table, crossings } = graph;
  // Sorting costs about this much, so a hopeless heap is refused before it starts.
  graph.spend(10 * crossings.length);
  const keys = [];
  for (let at = 0; at < crossings.length; at += 2) {
    const [a, b] = [crossings[at], crossings[at + 1]];
    // Near equals are shuffled. A rail through a row of posts is then halved again and again,
    // where cutting from one end would hand its whole list of links down at every post.
    keys.push(-sharedSize(table, a, b) * (1 + hashToUnit(a + 7919 * b) / 4));
  }
  for (const pair of orderByKey(keys))
    separate(graph, crossings[2 * pair], crossings[2 * pair + 1]);
}
