import { expect, test } from 'vitest';
import { landed, lifted } from '../../src/examples/soft-body.ts';

test('the jelly leaves the ground, and ends on it a little squashed', () => {
  expect(Math.min(...lifted.map(({ y }) => y))).toBeGreaterThan(0.3);
  expect(landed[0].y).toBeCloseTo(0, 3);
  expect(landed[1].y).toBeCloseTo(0, 3);
  expect(landed[2].y).toBeGreaterThan(0.37);
  expect(landed[2].y).toBeLessThan(0.395);
});
