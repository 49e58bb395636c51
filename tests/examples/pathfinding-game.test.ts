import { expect, test } from 'vitest';
import { monsterStep, waiting, waypoints } from '../../src/examples/pathfinding-game.ts';

test('the hero waits at the wall, then teleports, and the monster heads for the teleporter', () => {
  expect(waiting.path.at(-1)).toEqual({ x: 3, y: 3 });
  expect(waypoints.path.map(({ x, y }) => `${x},${y}`)).toEqual(['0,3', '2,0', '6,0', '9,3']);
  expect(monsterStep).toEqual({ x: 8, y: 2 });
});
