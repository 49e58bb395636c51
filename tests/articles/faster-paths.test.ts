import { expect, test } from 'vitest';
import { leadOverBestPeer } from '../../src/components/pathfinding/world/benchmark-facts.ts';
import { courseMap, COURSES, raceOn, runRace } from '../../src/components/pathfinding/world/race.ts';
import { GROUND_LAYER, sampleTiledFile } from '../../src/components/pathfinding/world/sample-tiled.ts';
import { readMap } from '../../src/lib/maps/index.ts';

const journey = { start: { x: 28, y: 171 }, goal: { x: 218, y: 52 } };
const race = (course) => runRace({ course, ...journey });

test('the race has the winners and losers that the article names, and one cost', () => {
  const [maze, rubble, lakes] = ['maze', 'rubble', 'lakes'].map(race);
  const { tiles, terrains } = courseMap('maze');
  expect(maze[0].takenCount).toBeGreaterThan(0.8 * tiles.filter((tile) => terrains[tile] === 'grass').length);
  expect(maze[2].takenCount).toBeLessThan(maze[1].takenCount / 3);
  expect(rubble[2].takenCount).toBeGreaterThan(rubble[1].takenCount);
  expect(lakes[2]).toBeNull();
  for (const [plain, ...rest] of [maze, rubble, lakes.slice(0, 2)]) {
    for (const { route } of rest) expect(route.cost).toBeCloseTo(plain.route.cost, 8);
  }
});

test.each(COURSES)('choosing the %s leaves no end of the journey in a wall', (course) => {
  const { tiles, terrains, width } = courseMap(course);
  const isOpen = ({ x, y }) => !['wall', 'tree'].includes(terrains[tiles[y * width + x]]);
  expect(raceOn(course, journey)).toEqual({ course, ...journey });
  for (let x = 100; x < 110; x++) {
    const { start, goal } = raceOn(course, { start: { x, y: 124 }, goal: { x: 125, y: x } });
    expect([start, goal].map(isOpen)).toEqual([true, true]);
  }
});

test('the editor starts with the first layer of its sample file', async () => {
  expect(readMap(await sampleTiledFile().text())).toEqual(GROUND_LAYER);
});

test('the lead is over the best peer of each map, and leaves out our own methods', () => {
  const timing = (kind, median) => ({ kind, ratio: { median } });
  const cases = [
    [2, 50],
    [90, 8],
  ].map((peers) => ({
    timings: [timing('ours', 1), timing('baseline', 0.5), ...peers.map((ratio) => timing('peer', ratio))],
  }));
  expect(leadOverBestPeer({ cases } as never)).toEqual({ mean: expect.closeTo(4), least: 2 });
});
