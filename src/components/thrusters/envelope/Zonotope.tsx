import * as v from 'valibot';
import { envelope, wrenchOf, type Envelope } from '../../../lib/thrusters/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { Slider } from '../../kit/controls/Slider.tsx';
import { defineFigure } from '../../kit/define-figure.tsx';
import { formatNumber } from '../../kit/format.ts';
import { integerFrom } from '../../kit/state/fields.ts';
import { CAMERA, FIRST_CAMERA, SolidView } from '../art/SolidView.tsx';
import { pictureOf } from '../art/solid-picture.ts';
import { ringShip } from '../world/ships.ts';

const MOST = 24;
// In this order the first three make an open box, and the solid then grows on all sides.
const THRUSTERS = ringShip(MOST).thrusters.map((_, index, all) => all[(19 * index + 16) % MOST]);
const solids: Envelope[] = [];
const solidOf = (count: number): Envelope => (solids[count] ??= envelope(THRUSTERS.slice(0, count)));

export default defineFigure({
  id: 'zonotope',
  version: 1,
  title: 'Each thruster sweeps the solid along its own column',
  description:
    'An envelope grows as thrusters are added: a line, a parallelogram, a slanted box, and then a rounder and rounder ' +
    'solid made of parallelograms. The newest thruster’s faces make an orange belt. Readouts compare the corners of ' +
    'the hypercube with the vertices that survive.',
  schema: v.object({ count: integerFrom(1, MOST), ...CAMERA }),
  initial: { count: 10, ...FIRST_CAMERA },
  View({ state, set }) {
    const solid = solidOf(state.count);
    const zone = wrenchOf([THRUSTERS[state.count - 1]], [1]);
    return (
      <>
        <SolidView picture={pictureOf(solid, state, { frame: solidOf(Math.max(4, state.count)), zone })} onTurn={set} />
        <Readouts>
          <Readout label="Hypercube corners">{formatNumber(2 ** state.count)}</Readout>
          <Readout label="Vertices of the solid" color="teal">
            {formatNumber(solid.vertices.length)}
          </Readout>
        </Readouts>
        <Slider
          label="Thrusters"
          color="orange"
          value={state.count}
          min={1}
          max={MOST}
          onChange={(count) => set({ count })}
        />
      </>
    );
  },
});
