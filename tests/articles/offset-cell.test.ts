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
  expect(() => drive({ beside: () => [{ x: NaN, y: 0 }] }, { curve })).toThrow('beside must return a curve');
  expect(() => drive({ beside: () => 3 }, { curve })).toThrow('beside must return an array of');
  expect(() => drive({ beside: (piece) => piece.with(1, { x: NaN, y: 0 }) }, { curve })).toThrow(/result\[1\].*NaN/);
});

test('a handle on its end point, or a cusp, is marked as too far and stops nothing', () => {
  for (const sharp of [curveOf(0, 360, 0, 360, 470, 330, 550, 60), curveOf(140, 320, 500, 30, 140, 30, 500, 320)]) {
    expect(drive(starter, { curve: sharp }).failed.length).toBeGreaterThan(0);
  }
});
