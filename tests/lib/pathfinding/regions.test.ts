import { expect, test } from 'vitest';
import { createGridRules, createGridSearch, farApart, largestRegion } from '../../../src/lib/pathfinding/internal.ts';
import { mapOf } from '../../support/maps.ts';

test('the largest region leaves out walls and smaller pockets', () => {
  const rules = createGridRules(mapOf(['.#..', '##..', '.#.#']));
  expect([...largestRegion(rules)].sort((a, b) => a - b)).toEqual([2, 3, 6, 7, 10]);
  const { start, goal } = farApart(rules);
  expect(createGridSearch(rules).find(start, goal).cost).toBeGreaterThan(0);
});

test('a map of nothing but walls still gives two tiles on it', () => {
  expect(farApart(createGridRules(mapOf(['##'])))).toEqual({ start: { x: 0, y: 0 }, goal: { x: 0, y: 0 } });
});

test('on open ground the tuned search takes only the tiles of its path', () => {
  const search = createGridSearch(createGridRules(mapOf(Array(300).fill('.'.repeat(300)))));
  const { path } = search.find({ x: 0, y: 0 }, { x: 299, y: 130 });
  expect(search.takenCount).toBe(path.length);
  expect(search.takenTiles().reduce((sum, taken) => sum + taken, 0)).toBe(path.length);
});
