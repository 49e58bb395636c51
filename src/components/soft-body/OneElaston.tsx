import * as v from 'valibot';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber, round } from '../kit/format.ts';
import { Dot } from '../kit/plot/live-marks.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Slab } from './art/Slab.tsx';
import { bendOf, ELASTON, energiesOf } from './world/elaston.ts';
import { mapMesh, restMesh, samples } from './world/mesh.ts';

const MOST_PERCENT = 25;
const FIBRES = 9;
const MESH = { ...restMesh({ ...ELASTON, columns: 10 }), lines: [] };

export default defineFigure({
  id: 'bent-elaston',
  version: 1,
  title: 'One elaston, bent',
  description:
    'A slider bends a rectangle. Its outer fibres stretch and its inner ones are squeezed, but its centre has no ' +
    'strain. Measured at the centre alone it holds no energy, and with the bending term it does.',
  schema: v.object({ percent: integerFrom(-MOST_PERCENT, MOST_PERCENT) }),
  initial: { percent: 18 },
  View({ state: { percent }, set }) {
    const bend = bendOf(percent / 100);
    const [membrane, both] = energiesOf(percent / 100);
    const fibres = samples(FIBRES - 1, (share) => {
      const strain = percent * (1 - 2 * share);
      const y = ELASTON.height * (0.06 + 0.88 * share);
      return (
        <path
          d={polyline(samples(16, (x) => bend({ x: ELASTON.width * (0.01 + 0.98 * x), y })))}
          fill="none"
          stroke={strain > 0 ? 'var(--orange)' : 'var(--blue)'}
          stroke-width={round(0.45 * Math.abs(strain))}
        />
      );
    });
    const edges = [0, 1].map((side) => ({ side, strain: percent * (1 - 2 * side) }));
    return (
      <>
        <Stage view={{ x: -250, y: -105, width: 500, height: 210 }} label="The elaston">
          <Drawing>
            <Slab mesh={mapMesh(MESH, bend)} />
            {fibres}
          </Drawing>
          <Dot at={{ x: 0, y: 0 }} color="ink" />
          <Label at={{ x: 0, y: 0 }} dx={10} anchor="start">
            no strain
          </Label>
          {percent !== 0 &&
            edges.map(({ side, strain }) => (
              <Label
                at={{ x: 0, y: 60 * (2 * side - 1) }}
                dy={16 * (2 * side - 1)}
                color={strain > 0 ? 'orange' : 'blue'}
              >
                {strain > 0 ? 'stretched' : 'squeezed'} {Math.abs(strain)}%
              </Label>
            ))}
        </Stage>
        <Readouts>
          <Readout label="Energy, centre alone" color="red">
            {formatNumber(membrane)}
          </Readout>
          <Readout label="With the bending term" color="teal">
            {formatNumber(both)}
          </Readout>
        </Readouts>
        <Slider
          label="Bend"
          color="violet"
          value={percent}
          min={-MOST_PERCENT}
          max={MOST_PERCENT}
          text={`${formatNumber(percent)}%`}
          onChange={(next) => set({ percent: next })}
        />
      </>
    );
  },
});
