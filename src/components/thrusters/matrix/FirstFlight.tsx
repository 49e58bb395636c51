import * as v from 'valibot';
import { defineFigure } from '../../kit/define-figure.tsx';
import { nextShip, ShipChoice } from '../art/ShipChoice.tsx';
import { Cockpit } from '../flying/Cockpit.tsx';
import { PLEASANT, type Script } from '../flying/lane.ts';
import { useLanes } from '../flying/use-lanes.ts';
import { SHIPS, type ShipId } from '../world/ships.ts';
import { SHIP_ID } from '../world/thruster-state.ts';

const FIELD = { width: 30, height: 14 };
const SCRIPT: Script = [
  [1.2, { forward: 1 }],
  [1.3, { forward: 1, turn: -1 }],
  [1.2, { forward: 1 }],
  [1.6, { forward: 1, turn: 1 }],
  [0.9, { forward: 1 }],
  [1.4, { forward: 1, turn: -1 }],
  [1.8, { forward: 1 }],
];

export default defineFigure<{ ship: ShipId }>({
  id: 'first-flight',
  version: 1,
  title: 'Fly a ship that picks its own thrusters',
  description:
    'A ship in space, flown with W, S, A, D, Q and E or the buttons. For each key, the library chooses which ' +
    'thrusters to fire, and their flames show the throttles. Six ships fly the same keys differently.',
  wide: true,
  autoplay: true,
  schema: v.object({ ship: SHIP_ID }),
  initial: { ship: 'blue' },
  View({ state: { ship }, set }) {
    const model = { ...PLEASANT, impossibleKeys: 'try' } as const;
    const flown = useLanes(ship, FIELD, [{ ship: SHIPS[ship], model, from: { x: -11, y: -4 }, angle: -0.6 }], SCRIPT);
    return (
      <Cockpit {...flown} ghostEvery={27} onNextShip={() => set({ ship: nextShip(ship) })}>
        <ShipChoice value={ship} onChange={(next) => set({ ship: next })} />
      </Cockpit>
    );
  },
});
