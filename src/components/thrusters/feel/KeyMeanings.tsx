import * as v from 'valibot';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import { Cockpit } from '../flying/Cockpit.tsx';
import { LanePlot } from '../flying/LanePlot.tsx';
import { useLanes } from '../flying/use-lanes.ts';
import { SHIPS } from '../world/ships.ts';

const FIELD = { width: 24, height: 4.4 };
const SECONDS = 5;
const LANES = (
  [
    ['acceleration', 'red'],
    ['velocity', 'blue'],
    ['target', 'violet'],
  ] as const
).map(([control, color]) => ({
  title: control,
  control,
  color,
  ship: SHIPS.blue,
  model: { responseTime: 0.8 },
  from: { x: -9.5, y: -0.4 },
  angle: -Math.PI / 2,
}));

export default defineFigure({
  id: 'key-meanings',
  version: 1,
  title: 'Keys that set acceleration, velocity or a target',
  description:
    'Three ships in empty space, above a plot of their speeds. W is held and let go. The first drifts on for ever, ' +
    'the second levels off and then brakes itself, and the third chases a cross that the keys move, and parks on it.',
  autoplay: true,
  schema: v.object({ hold: numberFrom(0.2, 1.5) }),
  initial: { hold: 1.4 },
  View({ state: { hold }, set }) {
    const flown = useLanes(hold, FIELD, LANES, [
      [hold, { forward: 1 }],
      [SECONDS - hold, {}],
    ]);
    return (
      <Cockpit
        {...flown}
        strips
        ghostEvery={10}
        below={(tracks) => <LanePlot measure="speed" lanes={flown.lanes} tracks={tracks} seconds={SECONDS} most={6} />}
      >
        <Slider
          label="Hold W for"
          value={hold}
          min={0.2}
          max={1.5}
          step={0.05}
          text={`${formatNumber(hold, 2)} s`}
          onChange={(next) => set({ hold: next })}
        />
      </Cockpit>
    );
  },
});
