import { Bezier as Peer } from 'bezier-js';
import { expect, test } from 'vitest';
import {
  curvatureAt,
  curveLength,
  dashes,
  nearestPoint,
  pointAt,
  pointAtDistance,
  splitCurve,
  svgPath,
  tangentAt,
} from '../../../src/lib/curves/index.ts';
import { InputError } from '../../../src/lib/index.ts';
import { curveOf, pointOn, seededCurves, seededOffsets } from '../../support/curves.ts';
import { REPORTED_CURVES } from '../../support/reported-curves.ts';

const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const dense = (curve, to = 1) => Array.from({ length: 4001 }, (_, i) => pointOn(curve, (to * i) / 4000));
const polylineLength = (points) => points.slice(1).reduce((sum, point, i) => sum + gap(point, points[i]), 0);
const CURVES = [...seededOffsets(45), ...REPORTED_CURVES].map(({ curve }) => curve);
const LINE = curveOf(0, 0, 10, 0);

test('points, tangents, curvature and halves agree with bezier-js', () => {
  for (const curve of [...seededCurves('cubic', 20), ...seededCurves('quadratic', 20)]) {
    const peer = new Peer(curve);
    for (const t of [0, 0.3, 0.85, 1]) {
      expect(gap(pointAt(curve, t), peer.get(t))).toBeLessThan(1e-10);
      const normal = peer.normal(t);
      expect(gap(tangentAt(curve, t), { x: normal.y, y: -normal.x })).toBeLessThan(1e-10);
      expect(curvatureAt(curve, t) / peer.curvature(t).k).toBeCloseTo(1, 8);
    }
    const { left, right } = peer.split(0.3);
    const theirs = [...left.points, ...right.points];
    expect(
      Math.max(
        ...splitCurve(curve, 0.3)
          .flat()
          .map((point, i) => gap(point, theirs[i])),
      ),
    ).toBeLessThan(1e-10);
  }
});

test('a handle on its end point still has a tangent, and a point has none', () => {
  expect(gap(tangentAt(curveOf(0, 0, 0, 0, 3, 4, 9, 0), 0), { x: 0.6, y: 0.8 })).toBeLessThan(1e-12);
  expect(gap(tangentAt(curveOf(0, 0, 3, 4, 3, 4, 3, 4), 1), { x: 0.6, y: 0.8 })).toBeLessThan(1e-12);
  const point = curveOf(1, 2, 1, 2);
  expect([tangentAt(point, 0), curvatureAt(point, 0), curveLength(point)]).toEqual([null, null, 0]);
  expect(pointAtDistance(point, 3).point).toEqual(point[0]);
});

test('lengths match closed forms', () => {
  // y = x² from 0 to 1, the cusp (t², t³) from −1 to 1, and a line that goes out 50 and comes back.
  expect(curveLength(curveOf(0, 0, 0.5, 0, 1, 1))).toBeCloseTo(Math.sqrt(5) / 2 + Math.asinh(2) / 4, 12);
  expect(curveLength(curveOf(1, -1, -1 / 3, 1, -1 / 3, -1, 1, 1))).toBeCloseTo((2 * (13 ** 1.5 - 8)) / 27, 11);
  expect(curveLength(curveOf(0, 0, 100, 0, 0, 0))).toBeCloseTo(100, 11);
});

test('lengths, and places along them, match a dense polyline', () => {
  for (const curve of CURVES) {
    const length = curveLength(curve);
    expect(polylineLength(dense(curve)) / length).toBeCloseTo(1, 5);
    expect(polylineLength(dense(curve, pointAtDistance(curve, 0.37 * length).t)) / length).toBeCloseTo(0.37, 5);
    expect([pointAtDistance(curve, -1).t, pointAtDistance(curve, 2 * length).t]).toEqual([0, 1]);
  }
});

test('no sample of a curve is nearer than its nearest point', () => {
  const targets = seededCurves('cubic', 1, 9)[0];
  for (const curve of CURVES) {
    const points = dense(curve);
    for (const target of [...targets, points[1234], { x: 0, y: 0 }]) {
      const { t, point, distance } = nearestPoint(curve, target);
      expect(gap(point, pointOn(curve, t)) + Math.abs(gap(point, target) - distance)).toBeLessThan(1e-9);
      expect(distance).toBeLessThanOrEqual(Math.min(...points.map((other) => gap(other, target))) + 1e-7);
    }
  }
  const { curve, query } = REPORTED_CURVES.at(-1);
  expect(nearestPoint(curve, query).distance).toBeCloseTo(1.91359, 4);
});

test('dashes have their length across joints, and a phase shifts them', () => {
  const path = splitCurve(seededCurves('cubic', 1)[0], 0.4);
  const lengths = dashes(path, { dash: 30, gap: 1 }).map((dash) =>
    dash.reduce((sum, part) => sum + polylineLength(dense(part)), 0),
  );
  expect(lengths).toHaveLength(Math.ceil((curveLength(path[0]) + curveLength(path[1])) / 31));
  for (const length of lengths.slice(0, -1)) expect(length).toBeCloseTo(30, 4);
  expect(svgPath(dashes([LINE], { dash: 3, gap: 2, phase: 1 }).flat())).toBe('M0 0L2 0M4 0L7 0M9 0L10 0');
  expect(svgPath(dashes([LINE], { dash: 3, gap: 2, phase: -1 }).flat())).toBe('M1 0L4 0M6 0L9 0');
  expect(dashes([], { dash: 1, gap: 1 })).toEqual([]);
});

test('path text has a letter for each degree, and lifts the pen only at a gap', () => {
  const path = [LINE, curveOf(10, 0, 11, 1, 12, -0.0001), curveOf(0, 5, 1, 5, 2, 5, 1 / 3, 5)];
  expect(svgPath(path)).toBe('M0 0L10 0Q11 1 12 0M0 5C1 5 2 5 0.333 5');
});

test.each([
  [() => pointAt(LINE, 1.5), 't must be a number from 0 to 1'],
  [() => pointAtDistance(LINE, NaN), 'distance'],
  [() => nearestPoint(LINE, { x: 1 }), 'point.y'],
  [() => svgPath(LINE), 'path[0] must be an array'],
  [() => dashes([LINE], { dash: 0, gap: 1 }), 'pattern.dash'],
  [() => dashes([LINE], { dash: 1e-9, gap: 0 }), 'more than 100000 dashes'],
])('bad input %# is refused by name', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
