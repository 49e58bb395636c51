import * as v from 'valibot';
import type { SuiteResults } from '../benchmarks/results.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Band, Curve, Dot } from '../kit/plot/live-marks.tsx';
import { LivePlot, type Axis } from '../kit/plot/LivePlot.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { integerFrom } from '../kit/state/fields.ts';

/** Each is named at a size where its line has room. */
const LINES = [
  { name: 'plain fill', color: 'muted', namedAt: 6, dy: -13 },
  { name: 'new ramps', color: 'orange', namedAt: 1, dy: -14 },
  { name: 'kept ramps', color: 'teal', namedAt: 6, dy: -14 },
  { name: 'fillTriangle', color: 'violet', namedAt: 5, dy: 17 },
] as const;

// In base 10, Plot leaves some powers of two unnamed.
const X: Axis = {
  label: 'Side of a triangle (px)',
  type: 'log',
  base: 2,
  domain: [4, 512],
  ticks: [4, 8, 16, 32, 64, 128, 256, 512],
};
const Y: Axis = { label: 'Time to fill the image (ms)', type: 'log', domain: [0.3, 500], ticks: [1, 10, 100] };

export default defineFigure({
  id: 'pay-off',
  version: 1,
  title: 'When tables pay off',
  description:
    'A plot of the recorded time to fill one image with triangles of each size, for four methods, on logarithmic ' +
    'axes. Making new ramps is slowest for small triangles. A slider picks the size whose times are read out.',
  schema: v.object({ power: integerFrom(2, 9) }),
  initial: { power: 4 },
  View({ state: { power }, set, data }: ViewProps<{ power: number }, SuiteResults>) {
    const lines = LINES.map((line) => ({
      ...line,
      times: data.cases.map(
        ({ timings }) => timings.find(({ contender }) => contender === line.name)?.milliseconds.median ?? 0,
      ),
    }));
    return (
      <>
        <LivePlot label="Time against the size of the triangles" height={340} x={X} y={Y}>
          {(scale) => (
            <>
              <Band
                from={scale(2 ** (power - 0.15), Y.domain[0])}
                to={scale(2 ** (power + 0.15), Y.domain[1])}
                color="muted"
              />
              {lines.map(({ name, color, times, namedAt, dy }) => {
                const points = times.map((time, at) => scale(2 ** (at + 2), time));
                return (
                  <>
                    <Curve points={points} color={color} />
                    <Dot at={points[power - 2]} color={color} />
                    <Label
                      at={points[namedAt]}
                      dy={dy}
                      color={color}
                      anchor={name === 'new ramps' ? 'start' : 'middle'}
                    >
                      {name}
                    </Label>
                  </>
                );
              })}
            </>
          )}
        </LivePlot>
        <Readouts>
          {lines.map(({ name, color, times }) => (
            <Readout label={name} color={color}>
              {formatNumber(times[power - 2], times[power - 2] < 100 ? 1 : 0)} ms
            </Readout>
          ))}
        </Readouts>
        <Slider
          label="Side of a triangle"
          value={power}
          min={2}
          max={9}
          text={`${2 ** power} px`}
          onChange={(next) => set({ power: next })}
        />
      </>
    );
  },
});
