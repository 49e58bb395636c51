import * as v from 'valibot';
import { columnOf } from '../../../lib/thrusters/internal.ts';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Term } from '../../kit/prose/Term.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { CenterOfMass } from '../art/marks.tsx';
import { PARTS } from '../art/PlaneStage.tsx';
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
    const mark = (index: number): string | undefined => (index === chosen ? 'chosen' : undefined);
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
        <table class="matrix">
          <thead>
            <tr>
              <td />
              {thrusters.map((_, index) => (
                <th scope="col" class={mark(index)}>
                  {index + 1}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {PARTS.map(({ name, color }, part) => (
              <tr>
                <th scope="row">
                  <Term color={color}>{name}</Term>
                </th>
                {thrusters.map((thruster, index) => (
                  <td class={mark(index)}>{formatNumber(columnOf(thruster)[part], 2)}</td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    );
  },
});
