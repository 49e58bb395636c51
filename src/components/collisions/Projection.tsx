import * as v from 'valibot';
import { dot2, lerp, minus, plus } from '../../lib/geometry/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { PLACE, PointHandle, Slab } from './art/shapes.tsx';
import { normalAt } from './world/slope.ts';

const HIT = { x: 56, y: 40 };

export default defineFigure({
  id: 'projection',
  version: 1,
  title: 'A velocity in two parts',
  description:
    'A velocity to drag, arriving at a floor that you can tilt. It is split into a part along the normal, straight ' +
    'into the floor, and a part along the floor. The dot product gives the length of the first.',
  schema: v.object({ from: v.object(PLACE), tilt: integerFrom(-45, 45) }),
  initial: { from: { x: 22, y: 10 }, tilt: -12 },
  View({ state: { from, tilt }, set }) {
    const normal = normalAt(tilt);
    const part = dot2(minus(HIT, from), normal);
    const corner = plus(HIT, normal, -part);
    return (
      <>
        <Stage view={{ width: 100, height: 54 }} label="The velocity and its parts">
          <Drawing>
            <Slab at={HIT} normal={normal} />
            <Arrow from={from} to={corner} head={2.4} color="gold" />
            <Arrow from={corner} to={HIT} head={2.4} color="red" />
            <Arrow from={from} to={HIT} head={2.4} color="blue" />
            <Arrow
              from={plus(HIT, normalAt(tilt + 90), 22)}
              to={plus(plus(HIT, normalAt(tilt + 90), 22), normal, 10)}
              head={2.4}
              color="teal"
            />
          </Drawing>
          <Label at={lerp(from, HIT, 0.5)} dx={-10} dy={12} color="blue" class="large">
            v
          </Label>
          <Label at={lerp(from, corner, 0.5)} dy={-13} color="gold">
            along
          </Label>
          <Label at={lerp(corner, HIT, 0.4)} dx={8} anchor="start" color="red">
            v · n = {formatNumber(part / 10, 1)}
          </Label>
          <Label at={plus(plus(HIT, normalAt(tilt + 90), 22), normal, 13)} color="teal" class="large">
            n
          </Label>
          <PointHandle name="Where it comes from" at={from} color="blue" onMove={(next) => set({ from: next })} />
        </Stage>
        <Slider
          label="Tilt of the floor"
          value={tilt}
          min={-45}
          max={45}
          text={`${formatNumber(tilt)}°`}
          onChange={(next) => set({ tilt: next })}
        />
      </>
    );
  },
});
