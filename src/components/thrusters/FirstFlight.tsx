import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { defineFigure } from '../kit/define-figure.tsx';
import { nextShip, ShipChoice } from './art/ShipChoice.tsx';
import { Cockpit } from './flying/Cockpit.tsx';
import { createLane, flyScript, PLEASANT, type Script } from './flying/lane.ts';
import { SHIPS, type ShipId } from './world/ships.ts';
import { SHIP_ID } from './world/thruster-state.ts';

const FIELD = { width: 30, height: 14 };
const SCRIPT: Script = [
  [1.2, { forward: 1 }],
  [1.3, { forward: 1, turn: -1 }],
  [1.2, { forward: 1 }],
  [1.6, { forward: 1, turn: 1 }],
  [1.7, { forward: 1 }],
];

export default defineFigure({
  id: 'first-flight',
  version: 1,
  title: 'Fly a ship that picks its own thrusters',
  description:
    'A ship in space, flown with W, S, A, D, Q and E or the buttons. For each key, the library chooses which ' +
    'thrusters to fire, and their flames show the throttles. Six ships fly the same keys differently.',
  wide: true,
  autoplay: true,
  schema: v.object({ ship: SHIP_ID }),
  initial: { ship: 'blue' as ShipId },
  View({ state: { ship }, set }) {
    const { lane, demo } = useMemo(() => {
      const model = { ...PLEASANT, impossibleKeys: 'try' } as const;
      const lane = createLane({ ship: SHIPS[ship], model, from: { x: -11, y: -4 }, angle: -0.6 });
      return { lane, demo: flyScript(lane, FIELD, SCRIPT) };
    }, [ship]);
    return (
      <>
        <Cockpit
          lanes={[lane]}
          field={FIELD}
          demos={[demo]}
          ghostEvery={20}
          restartOn={ship}
          onNextShip={() => set({ ship: nextShip(ship) })}
        />
        <ShipChoice value={ship} onChange={(next) => set({ ship: next })} />
      </>
    );
  },
});
