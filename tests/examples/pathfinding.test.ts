import { expect, test } from 'vitest';
import { route } from '../../src/examples/pathfinding.ts';

test('the example’s route takes the bridge', () => {
  expect(route.path).toContainEqual({ x: 3, y: 1 });
  expect(route.cost).toBeCloseTo(7 + 2 * Math.SQRT2);
});
