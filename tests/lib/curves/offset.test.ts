import { describe, expect, test } from 'vitest';
import { nearestPoint, offset, trimmedOffset } from '../../../src/lib/curves/index.ts';
import { naiveOffset, offsetCusps, offsetError } from '../../../src/lib/curves/internal.ts';
import { InputError } from '../../../src/lib/index.ts';
import {
  curveOf,
  furthestFrom,
  offsetGap,
  seededCurves,
  seededOffsets,
  tracePath,
  traceTrueOffset,
} from '../../support/curves.ts';
import { REPORTED_CURVES } from '../../support/reported-curves.ts';

const CUSP = curveOf(0, 0, 100, 100, 0, 100, 100, 0);
const HAIRPIN = curveOf(0, 0, 100, 200, 200, 0);
const isJoined = (path) =>
  path.every((curve, i) => i === 0 || `${curve[0].x},${curve[0].y}` === `${path[i - 1][3].x},${path[i - 1][3].y}`);

describe('offset', () => {
  test('keeps its tolerance, in joined cubics, on every family of curve', () => {
    for (const { curve, distance, tolerance } of seededOffsets(180)) {
      const path = offset(curve, distance, { tolerance });
      expect(path.every((cubic) => cubic.length === 4) && isJoined(path)).toBe(true);
      expect(offsetGap(curve, distance, path, tolerance), JSON.stringify(curve)).toBeLessThanOrEqual(tolerance);
    }
  });

  test.each(REPORTED_CURVES)('keeps it on the curve of $report', ({ curve, distance, tolerance = 0.1 }) => {
    for (const side of [distance, -distance])
      expect(offsetGap(curve, side, offset(curve, side, { tolerance }), tolerance)).toBeLessThanOrEqual(tolerance);
  });

  test('needs at most five cubics on average for a random curve', () => {
    expect(seededCurves('cubic', 1000).flatMap((curve) => offset(curve, 20)).length).toBeLessThanOrEqual(5000);
  });

  test('needs about 60% more for each further decimal place', () => {
    const count = (tolerance) => seededCurves('cubic', 200).flatMap((curve) => offset(curve, 20, { tolerance })).length;
    expect(Math.abs((count(1e-4) / count(0.1)) ** (1 / 3) - 1.6)).toBeLessThan(0.1);
  });

  test('puts a positive distance toward (−dy, dx), and moves a line in one piece', () => {
    const [line, ...rest] = offset(curveOf(0, 0, 30, 0), 5);
    expect([line[0], line[3], rest]).toEqual([{ x: 0, y: 5 }, { x: 30, y: 5 }, []]);
  });

  test.each([10, -10])('goes round the tip of a cusp at distance %d', (distance) => {
    expect(furthestFrom([{ x: 50, y: 85 }], tracePath(offset(CUSP, distance), 0.001))).toBeLessThan(0.1);
  });

  test('makes no join where a straight curve only pauses', () => {
    const points = tracePath(offset(curveOf(0, 0, 90, 0, 0, 0, 90, 0), 5), 0.01);
    expect(points.every(({ y }) => Math.abs(y - 5) < 1e-9)).toBe(true);
  });

  test('gives nothing for a point, and the curve itself at no distance', () => {
    expect(offset(curveOf(3, 4, 3, 4, 3, 4), 5)).toEqual([]);
    expect(offset(CUSP, 0)).toEqual([CUSP]);
  });

  test.each([1e-100, 1e-6, 1e9])('gives the same shape at a scale of %d', (scale) => {
    const [curve] = seededCurves('cubic', 1, 5);
    const resize = (points, factor) => points.map(({ x, y }) => ({ x: x * factor, y: y * factor }));
    const path = offset(resize(curve, scale), 20 * scale, { tolerance: 0.1 * scale });
    expect(
      offsetGap(
        curve,
        20,
        path.map((cubic) => resize(cubic, 1 / scale)),
        0.1,
      ),
    ).toBeLessThanOrEqual(0.1);
  });

  test('ends with a modest count at the finest tolerance', () => {
    for (const { curve, distance } of seededOffsets(18, 3))
      expect(offset(curve, distance, { tolerance: 2e-8 }).length).toBeLessThan(1000);
  });

  test.each([
    [() => offset(null, 1), 'curve must be an array'],
    [() => offset(curveOf(0, 0), 1), 'curve must have 2, 3 or 4 points, but it has 1'],
    [
      () =>
        offset(
          [
            [0, 0],
            [1, 1],
          ],
          1,
        ),
      'curve[0].x must be a number',
    ],
    [() => offset(curveOf(0, 0, 1, NaN), 1), 'curve[1].y'],
    [() => offset(CUSP, Infinity), 'distance'],
    [() => offset(CUSP, 1, { tolerance: 0 }), 'options.tolerance must be a number above zero'],
    [() => offset(CUSP, 1, { tolerance: 1e-300 }), 'options.tolerance must be at least'],
  ])('refuses bad input %#', (call, message) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });
});

describe('trimmedOffset', () => {
  test('leaves one path with a corner on the axis of a tight bend', () => {
    const [path, ...rest] = trimmedOffset(HAIRPIN, -60);
    expect([rest, isJoined(path), offsetCusps(HAIRPIN, -60).length]).toEqual([[], true, 2]);
    // On y = 100 − x² / 100, the centre of the circle of radius 60 that touches both sides.
    const corner = { x: 100, y: 100 - (60 ** 2 / 100 + 25) };
    expect(Math.min(...path.map(([{ x, y }]) => Math.hypot(x - corner.x, y - corner.y)))).toBeLessThan(1e-6);
  });

  test('keeps what is clear of the curve, and nothing else', () => {
    for (const [index, { curve }] of seededOffsets(36, 2).entries()) {
      const distance = index % 2 ? 30 : -30;
      const kept = trimmedOffset(curve, distance).map((path) => tracePath(path, 0.01));
      for (const point of kept.flat()) expect(Math.abs(nearestPoint(curve, point).distance - 30)).toBeLessThan(0.1);
      const clear = traceTrueOffset(curve, distance, 0.05).filter(
        (point) => nearestPoint(curve, point).distance > 30 - 1e-10,
      );
      const missed = clear.map((point) => Math.min(...kept.map((line) => furthestFrom([point], line))));
      expect(Math.max(0, ...missed), JSON.stringify(curve)).toBeLessThan(2 * Math.sqrt(30 * 0.1));
    }
  });
});

describe('the naive offset', () => {
  test('is exact for a line, and moves a square corner along its diagonal', () => {
    expect(naiveOffset(curveOf(0, 0, 0, 0, 10, 0), 2)).toEqual(curveOf(0, 2, 0, 2, 10, 2));
    expect(naiveOffset(curveOf(0, 0, 10, 0, 10, 10), 2)).toEqual(curveOf(0, 2, 8, 2, 8, 10));
  });

  test('has the error that dense sampling finds', () => {
    for (const curve of seededCurves('cubic', 10)) {
      const path = [naiveOffset(curve, 20)];
      expect(offsetError(curve, 20, path).worst.size / offsetGap(curve, 20, path, 1)).toBeCloseTo(1, 1);
    }
  });
});
