import * as fc from 'fast-check';
import { parseHTML } from 'linkedom';
import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test } from 'vitest';
import { Bar, Curve, Dot } from '../../src/components/kit/plot/live-marks.tsx';
import { LivePlot } from '../../src/components/kit/plot/LivePlot.tsx';
import { cutLine } from '../../src/components/kit/stage/fence.ts';
import { Label } from '../../src/components/kit/stage/Label.tsx';
import { distance, lerp } from '../../src/lib/geometry/index.ts';

const AXIS = { label: 'Value', domain: [0, 10] as const };

function plotted(marks, y = {}) {
  const plot = h(LivePlot, { label: 'A plot', height: 200, x: AXIS, y: { ...AXIS, ...y }, children: marks });
  const { document } = parseHTML(render(plot));
  const all = (selector) => [...document.querySelectorAll(`.plot-marks ${selector}`)];
  const placeOf = (element) => `${element.getAttribute('x')} ${element.getAttribute('y')}`;
  return {
    line: all('.curve')[0]?.getAttribute('d'),
    arrows: all('.beyond').map((arrow) => `${placeOf(arrow.parentElement)} ${arrow.getAttribute('transform')}`),
    dots: all('.dot').length,
    labels: all('.label').map((label) => `${label.textContent}: ${placeOf(label)}`),
  };
}
const lineThrough =
  (...values) =>
  (scale) =>
    h(Curve, { color: 'red', points: values.map((value, at) => scale((10 * at) / (values.length - 1), value)) });

test('a line that passes the axis is cut where it crosses, with an arrowhead, and does not run along the edge', () => {
  expect(plotted(lineThrough(0, 20, 0))).toMatchObject({
    line: 'M0 100L25 0M75 0L100 100',
    arrows: ['25% 0% rotate(0)', '75% 0% rotate(0)'],
  });
  expect(plotted(lineThrough(5, -5)).arrows).toEqual(['50% 100% rotate(180)']);
  expect(plotted(lineThrough(0, 10, 10))).toMatchObject({ line: 'M0 100L50 0L100 0', arrows: [] });
});

test('a line that is wholly beyond the plot, or goes to infinity, still shows where', () => {
  expect(plotted(lineThrough(20, 30, 20))).toMatchObject({ line: '', arrows: ['50% 0% rotate(0)'] });
  expect(plotted(lineThrough(5, 5, Infinity)).line).toBe('M0 50L50 50L50 0');
  const log = { type: 'log', domain: [1, 100], ticks: [1, 10, 100] };
  expect(plotted(lineThrough(10, 10, 0), log).arrows).toEqual(['50% 100% rotate(180)']);
});

test('a dot or a bar beyond the plot becomes an arrowhead, and its label waits at the edge', () => {
  const marks = (scale) => [
    h(Dot, { at: scale(15, 5), color: 'red' }),
    h(Bar, { from: scale(1, 0), to: scale(3, 11), color: 'red' }),
    h(Label, { at: scale(15, 5), children: 'far' }),
  ];
  expect(plotted(marks)).toMatchObject({
    dots: 0,
    arrows: ['100% 50% rotate(90)', '20% 0% rotate(0)'],
    labels: ['far: 100% 50%'],
  });
});

test('an axis with a reach grows to hold it, and its numbers follow', () => {
  expect(plotted(lineThrough(0, 40), { ticks: [0, 5, 10], reach: 40 })).toMatchObject({
    line: 'M0 100L100 20',
    arrows: [],
    labels: ['0: 0% 100%', '25: 0% 50%', '50: 0% 0%'],
  });
  expect(plotted(lineThrough(0, 1e9), { ticks: [0, 10], reach: 1e9 }).arrows).toHaveLength(1);
});

test('a cut line is as long as the part that sampling finds inside', async () => {
  const SAMPLES = 2000;
  const part = fc.integer({ min: -15, max: 25 });
  const steps = (points) => points.slice(1).map((to, at) => [points[at], to]);
  const lengthOf = (points) => steps(points).reduce((sum, [from, to]) => sum + distance(from, to), 0);
  await fc.assert(
    fc.property(fc.array(fc.record({ x: part, y: part }), { minLength: 1, maxLength: 6 }), (points) => {
      let inside = 0;
      for (const [from, to] of steps(points)) {
        for (let at = 0.5; at < SAMPLES; at++) {
          const { x, y } = lerp(from, to, at / SAMPLES);
          if (Math.min(x, y, 10 - x, 10 - y) > -1e-9) inside += distance(from, to) / SAMPLES;
        }
      }
      const { pieces } = cutLine({ x: 0, y: 0, width: 10, height: 10 }, points);
      const cut = pieces.reduce((sum, piece) => sum + lengthOf(piece), 0);
      expect(Math.abs(cut - inside)).toBeLessThanOrEqual(lengthOf(points) / SAMPLES + 1e-4);
    }),
  );
});
