import * as v from 'valibot';
import { shipBody } from '../../../lib/thrusters/index.ts';
import { handlingOf } from '../../../lib/thrusters/internal.ts';
import { Choice } from '../../kit/controls/Choice.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { EnvelopePlot } from '../art/EnvelopePlot.tsx';
import { ShipStage } from '../art/ShipStage.tsx';
import { bodyOf } from '../world/bodies.ts';
import { SHIPS } from '../world/ships.ts';

const WHOLE = SHIPS.blue;
const before = handlingOf(bodyOf('blue')).slices[0];
const OPTIONS = [0, 1, 2, 3, 4, 5, 6, 7, 8].map((value) => ({ value, label: value || 'none' }));

export default defineFigure({
  id: 'damage',
  version: 1,
  title: 'A broken thruster',
  description:
    'Break any one of the blue ship’s eight thrusters. The plot of forward against turning acceleration loses a ' +
    'band, and a dashed outline shows what the whole ship could do.',
  schema: v.object({ broken: integerFrom(0, 8) }),
  initial: { broken: 2 },
  View({ state: { broken }, set }) {
    const ship = {
      ...WHOLE,
      thrusters: WHOLE.thrusters.map((thruster, index) => ({ ...thruster, broken: index + 1 === broken })),
    };
    return (
      <>
        <div class="panels">
          <ShipStage ship={ship} extent={[2.6, 2.3]} numbered="at tips" />
          <EnvelopePlot axis={0} slice={handlingOf(shipBody(ship)).slices[0]} before={before} height={290} />
        </div>
        <Choice label="Broken" value={broken} options={OPTIONS} onChange={(next) => set({ broken: next })} />
      </>
    );
  },
});
