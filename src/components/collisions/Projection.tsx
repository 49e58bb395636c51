import * as v from 'valibot';
import { distance, dot2, lerp, minus, plus, scale, type Vec2 } from '../../lib/geometry/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { LabelBeside } from '../kit/stage/Label.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { integerFrom } from '../kit/state/fields.ts';
import { PLACE, PointHandle, Slab } from './art/shapes.tsx';
import { normalAt } from './world/slope.ts';

const HIT = { x: 56, y: 40 };

/** Square to the side from `a` to `b`, and out of the triangle. */
function awayFrom(opposite: Vec2, a: Vec2, b: Vec2): Vec2 {
  const across = { x: b.y - a.y, y: a.x - b.x };
  return dot2(across, minus(opposite, a)) > 0 ? scale(across, -1) : across;
}

export default defineFigure({
  id: 'along-the-normal',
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
    const foot = plus(HIT, normalAt(tilt + 90), 14);
    const isOpen = Math.min(distance(from, corner), distance(corner, HIT)) > 3;
    const sides = [
      { name: 'v', color: 'blue', ends: [from, HIT], opposite: corner },
      { name: 'along', color: 'gold', ends: [from, corner], opposite: HIT },
      { name: part < 0 ? 'into' : 'out', color: 'red', ends: [corner, HIT], opposite: from },
    ] as const;
    return (
      <>
        <Stage view={{ width: 100, height: 54 }} label="The velocity and its parts">
          <Drawing>
            <Slab at={HIT} normal={normal} />
            <Arrow from={from} to={corner} head={2.4} color="gold" />
            <Arrow from={corner} to={HIT} head={2.4} color="red" />
            <Arrow from={from} to={HIT} head={2.4} color="blue" />
            <Arrow from={foot} to={plus(foot, normal, 10)} head={2.4} color="teal" />
          </Drawing>
          {sides.map(
            ({ name, color, ends: [a, b], opposite }) =>
              distance(a, b) > 12 &&
              (name === 'v' || isOpen) && (
                <LabelBeside
                  at={lerp(a, b, 0.5)}
                  toward={awayFrom(opposite, a, b)}
                  color={color}
                  class={name === 'v' ? 'large' : undefined}
                >
                  {name}
                </LabelBeside>
              ),
          )}
          <LabelBeside at={plus(foot, normal, 5)} toward={normalAt(tilt + 90)} color="teal" class="large">
            n
          </LabelBeside>
          <PointHandle name="Where it comes from" at={from} color="blue" onMove={(next) => set({ from: next })} />
        </Stage>
        <Readouts>
          <Readout label="v · n" color="red">
            {formatNumber(part / 10, 1)}
          </Readout>
        </Readouts>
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
