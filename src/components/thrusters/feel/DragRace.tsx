import * as v from 'valibot';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import { Cockpit } from '../flying/Cockpit.tsx';
import { LanePlot } from '../flying/LanePlot.tsx';
import { useLanes } from '../flying/use-lanes.ts';
import { DRAGS, LAWS, TURN_DRAG } from '../world/drags.ts';
import { SHIPS } from '../world/ships.ts';

const FIELD = { width: 20, height: 3.6 };
const SECONDS = 6;
const LANES = LAWS.map((name) => ({
  title: name,
  color: DRAGS[name].color,
  ship: SHIPS.yellow,
  model: { drag: DRAGS[name].drag, turnDrag: TURN_DRAG },
  from: { x: -7, y: -0.3 },
  angle: -Math.PI / 2,
}));

export default defineFigure({
  id: 'drag-race',
  version: 1,
  title: 'Three kinds of drag, on the same keys',
  description:
    'Three ships burn forward and then coast, above a plot of their speeds. Constant ' +
    'drag takes the speed down a straight line, linear drag down a curve, and quadratic drag leaves a long slow tail.',
  autoplay: true,
  schema: v.object({ burn: numberFrom(0.2, 2) }),
  initial: { burn: 2 },
  View({ state: { burn }, set }) {
    const flown = useLanes(burn, FIELD, LANES, [
      [burn, { forward: 1 }],
      [SECONDS - burn, {}],
    ]);
    return (
      <Cockpit
        {...flown}
        strips
        ghostEvery={20}
        below={(tracks) => <LanePlot measure="speed" lanes={flown.lanes} tracks={tracks} seconds={SECONDS} most={6} />}
      >
        <Slider
          label="Hold W for"
          value={burn}
          min={0.2}
          max={2}
          step={0.05}
          text={`${formatNumber(burn, 2)} s`}
          onChange={(next) => set({ burn: next })}
        />
      </Cockpit>
    );
  },
});
