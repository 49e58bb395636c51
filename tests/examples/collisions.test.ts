import { expect, test } from 'vitest';
import { center, hero, next, velocity } from '../../src/examples/collisions.ts';

test('the ball comes back with 80% of the rest of its move, and the hero clears the pit', () => {
  expect([center.x, velocity.x]).toEqual([expect.closeTo(95 - 0.8 * 55, 6), -7200]);
  expect(next.center.x).toBeCloseTo(center.x - 120, 6);
  expect(hero.position).toEqual({ x: expect.closeTo(9, 6), y: 1, z: 0.25 });
});
