import { expect, test } from 'vitest';
import * as starter from '../../src/components/curves/cells/piece.cell.ts';
import { drive, OWN_DISTANCE, OWN_TOLERANCE } from '../../src/components/curves/cells/piece.driver.ts';
import { curveOf, offsetGap } from '../support/curves.ts';

const curve = curveOf(120, 40, 80, 330, 470, 330, 550, 60);

test('the pieces that the cell accepts are within the tolerance', () => {
  const { path, failed } = drive(starter, { curve });
  expect(failed).toEqual([]);
  expect(offsetGap(curve, OWN_DISTANCE, path, OWN_TOLERANCE)).toBeLessThan(1.05 * OWN_TOLERANCE);
});

test('a function that never gets close stops at 64 pieces, and one that returns no curve is told so', () => {
  expect(drive({ beside: (piece) => piece }, { curve }).failed).toHaveLength(64);
  expect(() => drive({ beside: () => [{ x: NaN, y: 0 }] }, { curve })).toThrow('beside must return an array of');
});
