import { expect, test } from 'vitest';
import { left, right, stripes, text } from '../../src/examples/curves.ts';

test('the example draws two edges 40 px apart, with the right one lower, and a stroke for each stripe', () => {
  const [a, b] = [left[0][0], right[0][0]];
  expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(40);
  expect(b.y).toBeGreaterThan(a.y);
  expect(text.match(/M/g)).toHaveLength(2 + stripes.length);
});
