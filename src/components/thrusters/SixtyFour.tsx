import * as v from 'valibot';
import { envelope } from '../../lib/thrusters/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { ShipStage } from './art/ShipStage.tsx';
import { CAMERA, FIRST_CAMERA, SolidView } from './art/SolidView.tsx';
import { ThrusterHandles } from './art/ThrusterHandles.tsx';
import { ringShip } from './world/ships.ts';
import { THRUSTER } from './world/thruster-state.ts';

const RING = ringShip(63);

export default defineFigure({
  id: 'sixty-four',
  version: 1,
  title: 'The exact envelope of 64 thrusters',
  description:
    'A ship with 63 small thrusters and one large one to move and aim, beside its envelope of about four thousand ' +
    'faces. The large thruster makes a belt of long faces round the solid, which follows the drag.',
  wide: true,
  schema: v.object({ thruster: THRUSTER, ...CAMERA }),
  initial: { thruster: { x: 0.5, y: -0.9, fx: 0, fy: 3 }, ...FIRST_CAMERA },
  View({ state, set }) {
    const thrusters = [...RING.thrusters, state.thruster];
    const solid = envelope(thrusters);
    return (
      <>
        <div class="panels">
          <ShipStage
            ship={{ ...RING, thrusters }}
            throttles={thrusters.map((thruster) => Number(thruster === state.thruster))}
            extent={[3.1, 2.6]}
          >
            <ThrusterHandles
              thruster={state.thruster}
              name="Large thruster"
              snap={false}
              onChange={(thruster) => set({ thruster })}
            />
          </ShipStage>
          <SolidView solid={solid} camera={state} onTurn={set} aspect={1.15} />
        </div>
        <Readouts>
          <Readout label="Vertices" color="teal">
            {formatNumber(solid.vertices.length)}
          </Readout>
          <Readout label="Faces" color="teal">
            {formatNumber(solid.faces.length)}
          </Readout>
        </Readouts>
      </>
    );
  },
});
