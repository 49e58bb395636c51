import { expect, test } from 'vitest';
import { arcToCubics, biarc, offsetArc, toArcs, toQuadratics } from '../../../src/lib/curves/index.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import { gapBetween, seededOffsets, tracePath } from '../../support/curves.ts';
import { REPORTED_CURVES } from '../../support/reported-curves.ts';

const CASES = [
  ...seededOffsets(45, 4).map(({ curve }, i) => ({ curve, tolerance: i % 2 ? 0.5 : 0.05 })),
  ...REPORTED_CURVES,
];

/** By way of the centre, which the library never finds. */
function walk({ start: { x, y, heading }, length, turn }, share, aside = 0) {
  if (Math.abs(turn) < 1e-7)
    return { x: x + share * length * Math.cos(heading), y: y + share * length * Math.sin(heading), heading };
  const [radius, now] = [length / turn, heading + share * turn];
  return {
    x: x - radius * Math.sin(heading) + (radius - aside) * Math.sin(now),
    y: y + radius * Math.cos(heading) - (radius - aside) * Math.cos(now),
    heading: now,
  };
}
const traceArc = (arc, aside = 0, steps = 100) =>
  Array.from({ length: steps + 1 }, (_, i) => walk(arc, i / steps, aside));
const mismatch = (a, b) => Math.hypot(a.x - b.x, a.y - b.y, Math.sin((a.heading - b.heading) / 2));

test('a biarc meets both poses and has no corner', () => {
  const random = createRandom(1);
  const pose = () => ({ x: 100 * random(), y: 100 * random(), heading: 20 * random() - 10 });
  for (let trial = 0; trial < 200; trial++) {
    const [from, to] = [pose(), pose()];
    const [first, second] = biarc(from, to);
    expect(
      mismatch(first.start, from) + mismatch(walk(first, 1), second.start) + mismatch(walk(second, 1), to),
    ).toBeLessThan(1e-8);
  }
});

test('there is no biarc to the same place, or straight backward', () => {
  const here = { x: 0, y: 0, heading: 0 };
  expect([biarc(here, { ...here, heading: 1 }), biarc(here, { ...here, x: -5 })]).toEqual([null, null]);
});

test.each([-30, 4, 25])('an arc of radius 10 has an exact offset at %d', (distance) => {
  const arc = { start: { x: 3, y: 4, heading: 1 }, length: 20, turn: 2 };
  expect(gapBetween(traceArc(offsetArc(arc, distance)), traceArc(arc, distance))).toBeLessThan(1e-10);
});

test.each([1, 0.02, 0.001])('cubics follow an arc within %d', (tolerance) => {
  for (const turn of [0, 0.3, -1.57, 4, 2 * Math.PI]) {
    const arc = { start: { x: 3, y: 4, heading: 1 }, length: 110, turn };
    const cubics = tracePath(arcToCubics(arc, { tolerance }), tolerance / 200);
    expect(gapBetween(cubics, traceArc(arc, 0, 2000))).toBeLessThanOrEqual(tolerance);
  }
});

test('arcs and quadratics follow any curve within the tolerance', () => {
  for (const { curve, tolerance = 0.1 } of CASES) {
    const exact = tracePath([curve], tolerance / 200, 64);
    const arcs = toArcs(curve, { tolerance }).flatMap((arc) => traceArc(arc));
    expect(gapBetween(arcs, exact), JSON.stringify(curve)).toBeLessThanOrEqual(tolerance);
    const quadratics = toQuadratics(curve, { tolerance });
    expect(quadratics.every((piece) => piece.length === 3)).toBe(true);
    expect(gapBetween(tracePath(quadratics, tolerance / 200), exact)).toBeLessThanOrEqual(tolerance);
  }
});

test('the last arc ends along the curve’s tangent', () => {
  const { curve, tolerance } = REPORTED_CURVES.find(({ report }) => report.endsWith('/72'));
  expect(walk(toArcs(curve, { tolerance }).at(-1), 1).heading).toBeCloseTo(Math.PI / 2, 9);
});

test('a bad arc is refused by name', () => {
  expect(() => offsetArc({ start: { x: 0, y: 0 }, length: 1, turn: 0 }, 1)).toThrow('arc.start.heading');
  expect(() => arcToCubics({ start: { x: 0, y: 0, heading: 0 }, length: 1, turn: 7 })).toThrow('arc.turn');
});
