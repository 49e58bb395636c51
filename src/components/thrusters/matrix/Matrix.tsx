import * as v from 'valibot';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { integerFrom } from '../../kit/state/fields.ts';
import { CenterOfMass } from '../art/marks.tsx';
import { MatrixTable } from '../art/MatrixTable.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import { ThrusterHandles } from '../art/ThrusterHandles.tsx';
import { design, TRAINER } from '../world/ships.ts';
import { listOf, THRUSTER } from '../world/thruster-state.ts';

export default defineFigure({
  id: 'matrix',
  version: 1,
  title: 'The thruster matrix',
  description:
    'A ship with four thrusters to move and aim, beside a table with a column for each: sideways force, forward ' +
    'force and torque. Moving a thruster changes only the torque in its own column.',
  schema: v.object({ thrusters: listOf(THRUSTER, 4), chosen: integerFrom(0, 3) }),
  initial: { thrusters: [...TRAINER.thrusters], chosen: 1 },
  View({ state: { thrusters, chosen }, set }) {
    return (
      <div class="panels">
        <ShipStage ship={design('yellow', thrusters, 0)} extent={[2.8, 2.6]} numbered>
          <CenterOfMass />
          {thrusters.map((thruster, index) => (
            <ThrusterHandles
              thruster={thruster}
              name={`Thruster ${index + 1}`}
              onChange={(next) => set({ thrusters: thrusters.with(index, next), chosen: index })}
            />
          ))}
        </ShipStage>
        <MatrixTable thrusters={thrusters} chosen={chosen} format={(value) => formatNumber(value, 2)} />
      </div>
    );
  },
});
