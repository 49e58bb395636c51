import * as v from 'valibot';
import { createNaiveBody } from '../../lib/soft-body/internal.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { Mount, Slab } from './art/Slab.tsx';
import { followMesh, once, restMesh, samples, settle } from './world/mesh.ts';

const ROD = { width: 280, height: 18, columns: 14, rows: 1, youngModulus: 1e6, poissonRatio: 0.3, density: 1e-6 };
const MESH = restMesh({ ...ROD, columns: 28 });
/** The weight hangs from these, each with this force at 100%. */
const HOOKS = samples(13, (share) => ({ x: ROD.width * (0.035 + 0.93 * share), y: ROD.height / 2 }));
const FORCE = 900;

const rods = once(() =>
  [true, false].map((bending) => {
    const body = createNaiveBody({ ...ROD, clamp: 'left' }, { bending });
    return { body, mesh: followMesh(body, MESH) };
  }),
);

export default defineFigure({
  id: 'limp-rod',
  version: 1,
  title: 'A rod with no bending term',
  description:
    'Two rods of one material stick out from a wall, and a slider sets their weight. The one with the bending term ' +
    'sags in a gentle curve. The one without it hangs like wet string.',
  schema: v.object({ percent: integerFrom(0, 100) }),
  initial: { percent: 40 },
  View({ state: { percent }, set }) {
    const [whole, limp] = rods().map(({ body, mesh }) => {
      settle(body, 16, () => HOOKS.forEach((hook) => body.push(hook, { x: 0, y: (FORCE * percent) / 100 })));
      return mesh();
    });
    const tipOf = ({ outline }: typeof MESH) => outline[2 * 28 + 1];
    return (
      <>
        <Stage view={{ x: -60, y: -30, width: 560, height: 335 }} label="The two rods">
          <Drawing>
            <Mount top={-27} bottom={45} />
            <Slab mesh={limp} color="red" />
            <Slab mesh={whole} />
          </Drawing>
          <Label at={tipOf(whole)} dx={12} dy={-6} anchor="start" color="teal">
            with bending
          </Label>
          <Label at={tipOf(limp)} dx={14} dy={8} anchor="start" color="red">
            without
          </Label>
        </Stage>
        <Slider
          label="Weight"
          color="violet"
          value={percent}
          min={0}
          max={100}
          text={`${percent}%`}
          onChange={(next) => set({ percent: next })}
        />
      </>
    );
  },
});
