import * as v from 'valibot';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import { LawPlot, type LawCurves } from '../art/LawPlot.tsx';

export default defineFigure({
  id: 'top-speed',
  version: 1,
  title: 'What bigger engines buy',
  description:
    'A plot of the speed after a long burn against the engines’ acceleration. Under constant drag it shoots off the ' +
    'top, under linear drag it is a straight line, and under quadratic drag it flattens out.',
  schema: v.object({ thrust: numberFrom(0, 16) }),
  initial: { thrust: 4 },
  View: ({ state: { thrust }, set, data }: ViewProps<{ thrust: number }, LawCurves>) => (
    <>
      <LawPlot
        label="Speed against thrust"
        x={{ label: 'Thrust (m/s²)', domain: [0, 16], ticks: 4 }}
        y={{ label: 'Speed after a long burn (m/s)', domain: [0, 24], ticks: 4 }}
        unit="m/s"
        curves={data}
        at={thrust}
      />
      <Slider
        label="Thrust"
        color="orange"
        value={thrust}
        min={0}
        max={16}
        step={0.25}
        text={`${formatNumber(thrust, 2)} m/s²`}
        onChange={(next) => set({ thrust: next })}
      />
    </>
  ),
});
