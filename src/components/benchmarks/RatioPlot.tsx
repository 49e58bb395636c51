import type { JSX } from 'preact';
import type { SuiteResults } from './results.ts';
import { meanRatio, rowsOf, verdict } from './summary.ts';
import { paint } from '../kit/palette.ts';
import { Plot } from '../kit/plot/Plot.tsx';
import { contendersOf } from './contender-look.ts';

const ROW_HEIGHT = 27;

/** A plot for each rival: how many times as fast ours is in each case, with the spread of the rounds. */
export function RatioPlot({ results }: { results: SuiteResults }): JSX.Element {
  const rows = rowsOf(results).filter(({ kind }) => kind !== 'ours');
  // One scale for all, which always shows the slower side too.
  const lowest = 2 ** Math.floor(Math.log2(Math.min(0.5, ...rows.map(({ ratio }) => ratio.low))));
  const highest = 2 ** Math.ceil(Math.log2(Math.max(2, ...rows.map(({ ratio }) => ratio.high))));
  const stride = highest / lowest > 128 ? 10 : highest / lowest > 32 ? 4 : 2;
  const ticks = Array.from({ length: 21 }, (_, power) => stride ** (power - 10)).filter(
    (tick) => tick >= lowest && tick <= highest,
  );
  const rivals = contendersOf(results).filter(({ kind }) => kind !== 'ours');
  return (
    <figure class="figure panels" aria-label={results.title}>
      {rivals.map(({ name: rival }) => {
        const own = rows.filter(({ contender }) => contender === rival).map(({ name, ratio }) => ({ name, ...ratio }));
        const color = ({ median }: { median: number }): string =>
          paint(verdict(median) === 'level' ? 'muted' : median > 1 ? 'violet' : 'orange');
        return (
          <div>
            <p class="panel-title">
              Against {rival}
              <span class="hint block">ours is {verdict(meanRatio(results, rival))} on average</span>
            </p>
            <Plot
              label={`Against ${rival}, ours is: ${own.map(({ name, median }) => `${name}, ${verdict(median)}`).join('; ')}`}
              height={own.length * ROW_HEIGHT + 54}
              recipe={({ dot, link, ruleX, text }) => ({
                marginTop: 4,
                marginLeft: 104,
                marginRight: 76,
                x: {
                  type: 'log',
                  domain: [lowest, highest],
                  ticks,
                  tickFormat: (tick: number) => (tick < 1 ? `1/${Math.round(1 / tick)}` : String(tick)),
                  grid: true,
                  label: 'Its time ÷ ours',
                  labelAnchor: 'center',
                  labelArrow: 'none',
                },
                y: { domain: own.map(({ name }) => name), label: null, tickSize: 0 },
                color: { type: 'identity' },
                marks: [
                  ruleX([1]),
                  link(own, {
                    x1: 'low',
                    x2: 'high',
                    y1: 'name',
                    y2: 'name',
                    stroke: color,
                    strokeWidth: 3,
                    strokeOpacity: 0.45,
                  }),
                  dot(own, { x: 'median', y: 'name', fill: color, r: 4 }),
                  text(own, {
                    y: 'name',
                    frameAnchor: 'right',
                    textAnchor: 'start',
                    dx: 8,
                    fill: color,
                    text: ({ median }: { median: number }) => verdict(median),
                  }),
                ],
              })}
            />
          </div>
        );
      })}
    </figure>
  );
}
