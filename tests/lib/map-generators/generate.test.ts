import { expect, test } from 'vitest';
import { landscapeMap, mazeMap, roomsMap, scatterMap } from '../../../src/lib/map-generators/index.ts';
import { createGridRules, largestRegion } from '../../../src/lib/pathfinding/internal.ts';

test.each([(size, seed) => landscapeMap(size, size, seed), mazeMap, roomsMap, scatterMap])(
  'generator %# follows its seed',
  (generate) => {
    expect(generate(64, 5)).toEqual(generate(64, 5));
    expect(generate(64, 5).tiles).not.toEqual(generate(64, 6).tiles);
  },
);

test('every floor tile of a maze can be reached', () => {
  const maze = mazeMap(64, 2);
  expect(largestRegion(createGridRules(maze)).length).toBe(
    maze.tiles.filter((tile) => maze.terrains[tile] === '.').length,
  );
});
