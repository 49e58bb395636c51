import * as v from 'valibot';
import { carelessBounce } from '../../lib/collisions/internal.ts';
import { lerp, minus, plus } from '../../lib/geometry/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { BallArt, Line, Slab } from './art/shapes.tsx';
import { normalAt } from './world/slope.ts';

const HIT = { x: 44, y: 32 };
const RADIUS = 3;
const NORMAL = normalAt(8);
const VELOCITY = { x: 32, y: 24 };
const MARKS = ['through', 'slide', 'bounce'];

export default defineFigure({
  id: 'once-twice',
  version: 1,
  title: 'Take it away once, then twice',
  description:
    'A ball meets a floor, and a slider sets how many times its part along the normal is taken away. With none it ' +
    'goes through. With one it slides along the floor. With two it bounces, at the angle at which it came.',
  schema: v.object({ share: numberFrom(0, 2) }),
  initial: { share: 2 },
  View({ state: { share }, set }) {
    const tipFor = (times: number) => plus(HIT, carelessBounce(VELOCITY, NORMAL, times));
    const from = minus(HIT, VELOCITY);
    return (
      <>
        <Stage view={{ width: 100, height: 61 }} label="The bounce">
          <Drawing>
            <Slab at={plus(HIT, NORMAL, -RADIUS)} normal={NORMAL} />
            <Line points={[HIT, tipFor(0), tipFor(2)]} color="muted" dashed />
            {[0, 0.33, 0.66].map((t) => (
              <BallArt center={lerp(from, HIT, t)} radius={RADIUS} color="blue" faint />
            ))}
            {[0.33, 0.66].map((t) => (
              <BallArt center={lerp(HIT, tipFor(share), t)} radius={RADIUS} color="violet" faint />
            ))}
            <BallArt center={HIT} radius={RADIUS} />
            <Arrow from={from} to={HIT} head={2.4} color="blue" />
            <Arrow from={tipFor(0)} to={tipFor(share)} head={2.4} color="red" />
            <Arrow from={HIT} to={tipFor(share)} head={2.4} color="violet" />
          </Drawing>
          {MARKS.map((mark, times) => (
            <Label at={tipFor(times)} dx={8} dy={-4} anchor="start" color={times === share ? 'violet' : 'muted'}>
              {mark}
            </Label>
          ))}
        </Stage>
        <Slider
          label="Times taken away"
          color="red"
          value={share}
          min={0}
          max={2}
          step={0.05}
          text={formatNumber(share, 2)}
          onChange={(next) => set({ share: next })}
        />
      </>
    );
  },
});
