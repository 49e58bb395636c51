import {
  countComparisons,
  createHeap,
  createSortedArray,
  farApart,
  gridProblem,
} from '../../../lib/pathfinding/internal.ts';
import { landscape } from './landscape.ts';
import { rulesFor } from './terrain.ts';

export type QueueWorkResult = { side: number; array: number; heap: number };

/** One journey across the same country, cut into ever more tiles. The article runs this while it builds. */
export function measureQueueWork(): QueueWorkResult[] {
  return [16, 32, 64, 96, 128, 192, 256].map((side) => {
    const rules = rulesFor(landscape(side, side));
    const { start, goal } = farApart(rules);
    const problem = gridProblem(rules, start, goal);
    return { side, array: countComparisons(problem, createSortedArray), heap: countComparisons(problem, createHeap) };
  });
}
