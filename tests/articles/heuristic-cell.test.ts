import { expect, test } from 'vitest';
import * as starter from '../../src/components/pathfinding/cells/heuristic.cell.ts';
import { drive } from '../../src/components/pathfinding/cells/heuristic.driver.ts';
import { MARSH } from '../../src/components/pathfinding/world/scenes.ts';
import { costFrom, COSTS } from '../../src/components/pathfinding/world/terrain.ts';
import { cellsOf, cheapestCost } from '../support/maps.ts';

const journey = { start: { x: 2, y: 7 }, goal: { x: 23, y: 2 } };
const withGuess = (guess) => drive({ heuristic: (a, b) => guess(Math.abs(a.x - b.x), Math.abs(a.y - b.y)) }, journey);

test('the starting guess is safe, and the figure knows the true cost even from the water', () => {
  const world = { cells: cellsOf(MARSH), cost: costFrom(COSTS), diagonals: true };
  for (const start of [journey.start, { x: 6, y: 4 }]) {
    const { cost, cheapest, tooHigh } = drive(starter, { ...journey, start });
    expect(cost).toBeCloseTo(cheapestCost(world, start, journey.goal), 9);
    expect(cheapest).toBeCloseTo(cost, 9);
    expect(tooHigh).toEqual([]);
  }
});

test('the guesses that the article suggests do what it says', () => {
  const manhattan = withGuess((dx, dy) => dx + dy);
  expect(manhattan.tooHigh.length).toBeGreaterThan(0);
  expect(manhattan.cost).toBeGreaterThan(manhattan.cheapest + 0.1);
  const octile = withGuess((dx, dy) => Math.max(dx, dy) + 0.414 * Math.min(dx, dy));
  expect(octile.tooHigh).toEqual([]);
  expect(octile.taken.length).toBeLessThan(drive(starter, journey).taken.length);
});
