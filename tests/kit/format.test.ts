import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatPercent, roundedParts } from '../../src/components/kit/format.ts';

test('rounded parts add up to the rounded sum, and none is off by more than one last place', async () => {
  const part = fc.integer({ min: -1e6, max: 1e6 }).map((whole) => whole / 997);
  const sumOf = (parts) => parts.reduce((sum, each) => sum + each, 0);
  await fc.assert(
    fc.property(fc.array(part, { minLength: 1, maxLength: 4 }), (parts) => {
      const shown = roundedParts(parts, 1).map((each) => Number(each.toFixed(1)));
      expect(sumOf(shown)).toBeCloseTo(Number(sumOf(parts).toFixed(1)), 6);
      expect(shown[0]).toBeCloseTo(Number(parts[0].toFixed(1)), 6);
      for (const [at, each] of shown.entries()) expect(Math.abs(each - parts[at])).toBeLessThanOrEqual(0.1);
    }),
  );
});

test('a percentage reads 0 or 100 only if it is', () => {
  expect([0, 0.004, 0.5, 0.996, 1].map((share) => formatPercent(share))).toEqual(['0%', '<1%', '50%', '>99%', '100%']);
  expect(formatPercent(0.0004, 1)).toBe('<0.1%');
});
