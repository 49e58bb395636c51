import * as v from 'valibot';
import { shipBody } from '../../../lib/thrusters/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { CenterOfMass } from '../art/marks.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import { ThrusterHandles } from '../art/ThrusterHandles.tsx';
import { design } from '../world/ships.ts';
import { THRUSTER } from '../world/thruster-state.ts';

export default defineFigure({
  id: 'supports',
  version: 1,
  title: 'A support has mass',
  description:
    'One thruster on a support, to move and to size. The farther out and the stronger it is, the thicker the ' +
    'support, the greater the mass and the moment of inertia, and the farther the centre of mass moves toward it.',
  schema: v.object({ thruster: THRUSTER }),
  initial: { thruster: { x: 2, y: -0.4, fx: 0, fy: 6 } },
  View({ state: { thruster }, set }) {
    const ship = design('yellow', [thruster]);
    const { mass, inertia, center } = shipBody(ship);
    return (
      <>
        <ShipStage ship={ship} extent={[4.4, 2.6]}>
          <CenterOfMass at={center} />
          <ThrusterHandles thruster={thruster} name="Thruster" onChange={(next) => set({ thruster: next })} />
        </ShipStage>
        <Readouts>
          <Readout label="Mass">{formatNumber(mass / ship.hullMass, 2)} × hull</Readout>
          <Readout label="Moment of inertia">{formatNumber(inertia / ship.hullInertia, 2)} × hull</Readout>
        </Readouts>
      </>
    );
  },
});
