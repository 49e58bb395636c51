import * as v from 'valibot';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import { Cockpit } from '../flying/Cockpit.tsx';
import { useLanes } from '../flying/use-lanes.ts';
import { TURN_DRAG } from '../world/drags.ts';
import { SHIPS } from '../world/ships.ts';

const FIELD = { width: 13, height: 16.5 };
const TITLES = { world: 'In the world', ship: 'In the ship', none: 'No inertia' };
const LANES = (['world', 'ship', 'none'] as const).map((inertia) => ({
  title: TITLES[inertia],
  ship: SHIPS.blue,
  model: { inertia, turnDrag: TURN_DRAG, responseTime: 1.3 },
  from: { x: 3.5, y: -6.2 },
}));

export default defineFigure({
  id: 'inertia',
  version: 1,
  title: 'Three kinds of inertia, on the same keys',
  description:
    'Three ships burn forward, turn left and coast. The first slides on sideways, the second curves like a car, ' +
    'and the third stops dead. A slider sets the length of the turn, and the keys fly all three at once.',
  autoplay: true,
  schema: v.object({ turn: numberFrom(0, 1) }),
  initial: { turn: 0.7 },
  View({ state: { turn }, set }) {
    const flown = useLanes(turn, FIELD, LANES, [
      [1.3, { forward: 1 }],
      [turn, { turn: 1 }],
      [2.2 - turn, {}],
    ]);
    return (
      <Cockpit {...flown} ghostEvery={17}>
        <Slider
          label="Hold A for"
          value={turn}
          min={0}
          max={1}
          step={0.05}
          text={`${formatNumber(turn, 2)} s`}
          onChange={(next) => set({ turn: next })}
        />
      </Cockpit>
    );
  },
});
