import * as v from 'valibot';
import { bounce } from '../../lib/collisions/index.ts';
import { plus3 } from '../../lib/geometry/index.ts';
import type { Vec3 } from '../../lib/isometric/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Label, LabelBeside } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { seen } from './art/depth.ts';
import { BallArt, Line } from './art/shapes.tsx';

const HIT: Vec3 = { x: 0, y: 0, z: 0 };
const VELOCITY: Vec3 = { x: 2.6, y: 0.6, z: -2.6 };
const LINES = [-3, -2, -1, 0, 1, 2, 3];

export default defineFigure({
  id: 'plane',
  version: 1,
  title: 'The same bounce in 3D',
  description:
    'A ball bounces off a board that you tilt in two directions. The way in, the normal and the way out always lie ' +
    'in one flat sheet, which is shaded, and their shadows on the board make one straight line.',
  schema: v.object({ sideways: numberFrom(-0.4, 0.4), forward: numberFrom(-0.4, 0.4) }),
  initial: { sideways: -0.1, forward: -0.15 },
  View({ state: { sideways, forward }, set }) {
    const onBoard = (x: number, y: number) => seen({ x, y, z: sideways * x + forward * y });
    const normal = plus3(HIT, { x: -sideways, y: -forward, z: 1 }, 1 / Math.hypot(sideways, forward, 1));
    const [from, to] = [plus3(HIT, VELOCITY, -1), bounce(VELOCITY, normal)];
    const slide = bounce(VELOCITY, normal, { restitution: 0 });
    const sheet = [from, plus3(HIT, slide, -1), slide, to].map(seen);
    return (
      <>
        <Stage view={{ x: -50, y: -38, width: 100, height: 72 }} label="The board and the bounce">
          <Drawing>
            <path
              class="solid-ground"
              d={`${polyline([onBoard(-3, -3), onBoard(3, -3), onBoard(3, 3), onBoard(-3, 3)])}Z`}
            />
            <path
              class="cell-lines"
              style={{ stroke: 'var(--faint)' }}
              d={LINES.map(
                (at) => polyline([onBoard(at, -3), onBoard(at, 3)]) + polyline([onBoard(-3, at), onBoard(3, at)]),
              ).join('')}
            />
            <path d={`${polyline(sheet)}Z`} fill="var(--violet)" opacity={0.1} />
            <Line points={sheet} color="ink" dashed />
            <Arrow from={seen(from)} to={seen(HIT)} head={2.6} color="blue" />
            <Arrow from={seen(HIT)} to={seen(to)} head={2.6} color="violet" />
            <Arrow from={seen(HIT)} to={seen(plus3(HIT, normal, 2))} head={2.6} color="teal" />
            <BallArt center={seen(from)} radius={2.4} />
          </Drawing>
          <Label at={seen(plus3(HIT, from, 0.6))} dx={-10} dy={8} anchor="end" color="blue" class="large">
            v
          </Label>
          <LabelBeside at={seen(plus3(HIT, normal, 2))} toward={seen(normal)} gap={4} color="teal" class="large">
            n
          </LabelBeside>
          <LabelBeside at={seen(to)} toward={seen(to)} gap={6} color="violet" class="large">
            v′
          </LabelBeside>
        </Stage>
        <div class="sliders">
          <Slider
            label="Tilt sideways"
            value={sideways}
            min={-0.4}
            max={0.4}
            step={0.01}
            text={formatNumber(sideways, 2)}
            onChange={(next) => set({ sideways: next })}
          />
          <Slider
            label="Tilt toward you"
            value={-forward}
            min={-0.4}
            max={0.4}
            step={0.01}
            text={formatNumber(-forward, 2)}
            onChange={(next) => set({ forward: 0 - next })}
          />
        </div>
      </>
    );
  },
});
