import * as v from 'valibot';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Curve, Dot } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import type { countVertices } from '../world/growth.ts';

const SPANS = [
  ['years', 31_557_600],
  ['days', 86_400],
  ['hours', 3600],
  ['minutes', 60],
  ['s', 1],
  ['ms', 1e-3],
  ['µs', 1e-6],
  ['ns', 1e-9],
] as const;

function atANanosecondEach(points: number): string {
  const [unit, seconds] = SPANS.find(([, span]) => points * 1e-9 >= 2 * span) ?? SPANS[7];
  return `${formatNumber((points * 1e-9) / seconds)} ${unit}`;
}

export default defineFigure({
  id: 'corner-growth',
  version: 1,
  title: 'Corners against vertices, as thrusters are added',
  description:
    'A plot of the number of points against the number of thrusters, in powers of ten. The hypercube’s corners ' +
    'climb in a straight line to more than ten to the nineteenth. The envelope’s vertices level off near four thousand.',
  schema: v.object({ count: integerFrom(3, 64) }),
  initial: { count: 40 },
  View({ state: { count }, set, data }: ViewProps<{ count: number }, ReturnType<typeof countVertices>>) {
    const lines = [
      { name: 'corners', color: 'ink', of: (n: number) => 2 ** n, labelAt: 52 },
      { name: 'vertices', color: 'teal', of: (n: number) => data[n - 3].vertices, labelAt: 62 },
    ] as const;
    return (
      <>
        <LivePlot
          label="Points against thrusters"
          height={280}
          x={{ label: 'Thrusters', domain: [0, 64], ticks: 6 }}
          y={{ label: 'Points (power of ten)', domain: [0, 20], ticks: 4 }}
        >
          {(scale) =>
            lines.map(({ name, color, of, labelAt }) => {
              const at = (n: number) => scale(n, Math.log10(of(n)));
              return (
                <>
                  <Curve points={data.map((row) => at(row.count))} color={color} />
                  <Label at={at(labelAt)} dy={-14} anchor="end" color={color}>
                    {name}
                  </Label>
                  <Dot at={at(count)} color={color} />
                </>
              );
            })
          }
        </LivePlot>
        <Readouts>
          {lines.map(({ name, color, of }) => (
            <Readout label={`${name} at 1 ns each`} color={color}>
              {atANanosecondEach(of(count))}
            </Readout>
          ))}
        </Readouts>
        <Slider
          label="Thrusters"
          color="orange"
          value={count}
          min={3}
          max={64}
          onChange={(next) => set({ count: next })}
        />
      </>
    );
  },
});
