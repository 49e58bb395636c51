import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  countComparisons,
  createHeap,
  createSortedArray,
  recordLastPush,
} from '../../../src/lib/pathfinding/internal.ts';
import { TileHeap } from '../../../src/lib/pathfinding/search/tile-heap.ts';

test.each([createHeap, createSortedArray])(
  '%o pops the least item through any mix of pushes and pops',
  async (createQueue) => {
    await fc.assert(
      fc.property(fc.array(fc.option(fc.nat(20), { freq: 3 }), { size: 'medium' }), (actions) => {
        const queue = createQueue((a, b) => a < b);
        const model = [];
        for (const action of actions) {
          if (action === null) expect(queue.pop()).toBe(model.sort((a, b) => a - b).shift());
          else [queue, model].forEach((list) => list.push(action));
        }
      }),
    );
  },
);

test('the tile heap sorts while it grows and while scores are lowered', () => {
  const scores = Array.from({ length: 5000 }, (_, tile) => (tile * 7919) % 3001);
  const heap = new TileHeap(scores.length);
  scores.forEach((score, tile) => heap.push(tile, score));
  for (let tile = 0; tile < scores.length; tile += 3) heap.lower(tile, (scores[tile] -= tile % 500));
  const popped = scores.map(() => heap.pop());
  expect(new Set(popped).size).toBe(scores.length);
  expect(popped.map((tile) => scores[tile])).toEqual(scores.toSorted((a, b) => a - b));
});

test('a recorded push shows whom the newcomer met', () => {
  const roles = (createQueue) =>
    recordLastPush(createQueue, [1, 2, 3, 4, 5, 6], 2.5)
      .map(({ role }) => role[0])
      .join('');
  expect(roles(createSortedArray)).toBe('ccncuuu');
  expect(roles(createHeap)).toBe('cunuuuc');
});

test('pushing n ever worse nodes costs a sorted array n(n − 1)/2 comparisons', () => {
  const fan = Array.from({ length: 10 }, (_, index) => ({ node: index + 1, cost: index + 1 }));
  const problem = { start: 0, isGoal: (node) => node === 1, neighbors: () => fan };
  expect(countComparisons(problem, createSortedArray)).toBe(45);
});
