import * as v from 'valibot';
import { columnOf, powerOf } from '../../../lib/thrusters/internal.ts';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing } from '../../kit/stage/Stage.tsx';
import { CenterOfMass, WrenchMarks, WrenchReadouts } from '../art/marks.tsx';
import { flip } from '../art/ShipArt.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import { ThrusterHandles } from '../art/ThrusterHandles.tsx';
import { design } from '../world/ships.ts';
import { THRUSTER } from '../world/thruster-state.ts';

export default defineFigure({
  id: 'one-thruster',
  version: 1,
  title: 'One thruster pushes and turns',
  description:
    'A ship with one thruster, to move and to aim. An arrow shows the force, which does not depend on the place. ' +
    'An arc shows the torque, which grows with the distance from the centre of mass to the line of thrust.',
  schema: v.object({ thruster: THRUSTER }),
  initial: { thruster: { x: 1.3, y: -0.9, fx: 0, fy: 3 } },
  View({ state: { thruster }, set }) {
    const wrench = columnOf(thruster);
    const power = powerOf(thruster) || 1;
    const along = { x: thruster.fx / power, y: thruster.fy / power };
    const lever = wrench[2] / power;
    const foot = { x: along.y * lever, y: -along.x * lever };
    const line = [-9, 9].map((far) => flip({ x: thruster.x + far * along.x, y: thruster.y + far * along.y }));
    return (
      <>
        <ShipStage ship={design('yellow', [thruster], 0)} extent={[4.4, 2.9]}>
          <Drawing>
            <path class="curve dashed" d={polyline(line)} stroke="var(--muted)" />
            <path class="curve" d={polyline([{ x: 0, y: 0 }, flip(foot)])} stroke="var(--ink)" />
            <WrenchMarks wrench={wrench} />
          </Drawing>
          <CenterOfMass />
          {Math.abs(lever) > 0.25 && (
            <Label at={flip(foot)} dx={foot.x < 0 ? -8 : 8} dy={-10} anchor={foot.x < 0 ? 'end' : 'start'}>
              lever {formatNumber(Math.abs(lever), 2)}
            </Label>
          )}
          <ThrusterHandles thruster={thruster} name="Thruster" onChange={(next) => set({ thruster: next })} />
        </ShipStage>
        <WrenchReadouts wrench={wrench} />
      </>
    );
  },
});
