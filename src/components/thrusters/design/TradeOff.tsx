import * as v from 'valibot';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Curve, Dot } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { SpanStage } from '../art/SpanStage.tsx';
import { SUPPORT_MASS } from '../world/ships.ts';
import { sweepSpans, twinAccelerations, WIDEST } from '../world/wingspan.ts';

const sweep = sweepSpans(SUPPORT_MASS);
const LINES = [
  { name: 'forward', unit: 'm/s²', color: 'blue' },
  { name: 'turning', unit: 'rad/s²', color: 'red' },
] as const;

export default defineFigure({
  id: 'trade-off',
  version: 1,
  title: 'Now there is a best place',
  description:
    'The same two engines, on supports with mass, above a plot of both accelerations against their distance. ' +
    'Forward acceleration only falls. Turning rises to a peak, and then falls too.',
  schema: v.object({ span: numberFrom(0, WIDEST) }),
  initial: { span: 1.9 },
  View({ state: { span }, set }) {
    const here = twinAccelerations(span, SUPPORT_MASS);
    return (
      <>
        <SpanStage span={span} supportMass={SUPPORT_MASS} onChange={(next) => set({ span: next })} />
        <LivePlot
          label="Acceleration against the engines’ distance"
          height={250}
          x={{ label: 'Distance from the centre line (m)', domain: [0, WIDEST], ticks: 4 }}
          y={{ label: 'Acceleration', domain: [0, 8], ticks: 4 }}
        >
          {(scale) =>
            LINES.map(({ name, unit, color }, index) => (
              <>
                <Curve points={sweep.map((row) => scale(row.span, row[name]))} color={color} />
                <Dot at={scale(span, here[name])} color={color} />
                <Label at={scale(WIDEST, 8)} dy={8 + 20 * (1 - index)} color={color}>
                  {name} {formatNumber(here[name], 1)} {unit}
                </Label>
              </>
            ))
          }
        </LivePlot>
      </>
    );
  },
});
