import { expect, test } from 'vitest';
import { data, torch } from '../../src/examples/particles.ts';

test('the torch holds its rate times its mean life, and lights only the pixels near it', () => {
  expect(Math.abs(torch.layers[0].count - 90)).toBeLessThan(12);
  expect([data[4 * (80 * 100 + 50)], data[4 * (80 * 100 + 5)]]).toEqual([255, 0]);
});
