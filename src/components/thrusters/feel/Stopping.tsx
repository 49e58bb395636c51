import * as v from 'valibot';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure, type ViewProps } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import { LawPlot, type LawCurves } from '../art/LawPlot.tsx';

export default defineFigure({
  id: 'stopping',
  version: 1,
  title: 'How far a ship coasts',
  description:
    'A plot of the distance to slow to a crawl against the speed at which you let go. Constant drag stops a slow ' +
    'ship soonest and a fast ship last. Quadratic drag does the opposite, and linear drag is a straight line between.',
  schema: v.object({ speed: numberFrom(0, 12) }),
  initial: { speed: 9 },
  View: ({ state: { speed }, set, data }: ViewProps<{ speed: number }, LawCurves>) => (
    <>
      <LawPlot
        label="Stopping distance against speed"
        x={{ label: 'Speed at letting go (m/s)', domain: [0, 12], ticks: 6 }}
        y={{ label: 'Stopping distance (m)', domain: [0, 25], ticks: 5 }}
        unit="m"
        curves={data}
        at={speed}
      />
      <Slider
        label="Let go at"
        color="teal"
        value={speed}
        min={0}
        max={12}
        step={0.25}
        text={`${formatNumber(speed, 2)} m/s`}
        onChange={(next) => set({ speed: next })}
      />
    </>
  ),
});
