import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import { lerp, type Vec2 } from '../../lib/geometry/index.ts';
import { createSoftBody } from '../../lib/soft-body/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { once } from '../kit/lazy.ts';
import { Dot } from '../kit/plot/live-marks.tsx';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Handle } from '../kit/stage/Handle.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { Ghost, Mount, Slab } from './art/Slab.tsx';
import { range } from './world/fields.ts';
import { followMesh, restMesh, settle } from './world/mesh.ts';

const BLOCK = { width: 400, height: 100, columns: 5, rows: 1, youngModulus: 1e9, poissonRatio: 0.4, density: 1 };
const END = { x: BLOCK.width, y: BLOCK.height / 2 };
const HAND = range(370, -70, 520, 190);
const POINT = range(0, 0, BLOCK.width, BLOCK.height);

const rig = once(() => {
  const body = createSoftBody({ ...BLOCK, clamp: 'left' });
  return { body, pin: body.pin(END, END), mesh: followMesh(body, restMesh({ ...BLOCK, columns: 12, rows: 3 })) };
});
const pairText = (x: number, y: number): string => `${formatNumber(x)}, ${formatNumber(-y)}`;
const placeText = ({ x, y }: Vec2): string => pairText(Math.round(x), Math.round(y) - BLOCK.height);

export default defineFigure({
  id: 'displacement',
  version: 1,
  title: 'Rest position plus displacement',
  description:
    'A block fixed to a wall, over a dashed outline of it at rest. Drag its end to bend it. Drag the rest point ' +
    'about the outline, and an arrow shows where that bit of material has gone.',
  schema: v.object({ hand: HAND.schema, point: POINT.schema }),
  initial: { hand: { x: 440, y: 180 }, point: { x: 333, y: 33 } },
  View({ state: { hand, point }, set }) {
    const { body, pin, mesh } = rig();
    const bent = useMemo(() => {
      pin.moveTo(hand);
      settle(body, 8);
      return mesh();
    }, [hand]);
    const now = body.positionOf(point);
    return (
      <>
        <Stage view={{ x: -30, y: -125, width: 600, height: 370 }} label="The block">
          <Drawing>
            <Mount top={-34} bottom={134} />
            <Slab mesh={bent} />
            <Ghost {...BLOCK} />
            <Arrow from={point} to={now} head={16} color="orange" />
          </Drawing>
          <Dot at={now} color="teal" />
          <Label at={point} dx={-26} color="blue" class="large">
            X
          </Label>
          <Label at={lerp(point, now, 0.5)} dx={16} dy={-6} color="orange" class="large">
            u
          </Label>
          <Label at={now} dy={18} color="teal" class="large">
            x
          </Label>
          <Handle name="End of the block" at={hand} color="violet" onMove={(to) => set({ hand: HAND.keep(to) })} />
          <Handle name="Rest point" at={point} color="blue" onMove={(to) => set({ point: POINT.keep(to) })} />
        </Stage>
        <Readouts>
          <Readout label="At rest, X" color="blue">
            {placeText(point)}
          </Readout>
          <Readout label="Moved by u" color="orange">
            {pairText(Math.round(now.x) - Math.round(point.x), Math.round(now.y) - Math.round(point.y))}
          </Readout>
          <Readout label="Now at x" color="teal">
            {placeText(now)}
          </Readout>
        </Readouts>
      </>
    );
  },
});
