import * as v from 'valibot';
import { distance, type Vec2 } from '../../../lib/geometry/index.ts';
import { exactStep } from '../../../lib/particles/internal.ts';
import { Slider } from '../../kit/controls/Slider.tsx';
import { formatNumber } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { dotsText } from '../../kit/stage/dots-text.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import '../../particles/art/particles.css';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

type Spark = { across: number; up: number; gravity: number; drag: number };

const VIEW = { x: -30, y: -150, width: 400, height: 230 };
/** The spark must be in the first after one second, and so on. */
const RINGS = [
  { x: 160, y: -80 },
  { x: 240, y: -60 },
  { x: 280, y: 10 },
];
const RADIUS = 12;
const SLIDERS = [
  { name: 'across', label: 'First speed to the right', color: 'violet', max: 400, step: 5, unit: 'px/s' },
  { name: 'up', label: 'First speed upward', color: 'violet', max: 300, step: 5, unit: 'px/s' },
  { name: 'drag', label: 'Drag', color: 'red', max: 2, step: 0.05, unit: 'a second' },
  { name: 'gravity', label: 'Gravity', color: 'blue', max: 150, step: 2, unit: 'px/s²' },
] as const;

function placeAt({ across, up, gravity, drag }: Spark, time: number): Vec2 {
  return {
    x: exactStep({ x: 0, v: across }, 0, drag, time).x,
    y: exactStep({ x: 0, v: -up }, gravity, drag, time).x,
  };
}

export default defineHandsExercise({
  id: 'thread-the-rings',
  version: 1,
  title: 'Thread three rings on time',
  description:
    'A spark’s path, with three rings and a large dot for where the spark is after each second. Sliders set its first ' +
    'velocity, its drag and gravity.',
  schema: v.object({
    across: numberFrom(0, 400),
    up: numberFrom(0, 300),
    gravity: numberFrom(0, 150),
    drag: numberFrom(0, 2),
  }),
  initial: { across: 100, up: 150, gravity: 90, drag: 0 },
  worked: { across: 220, up: 160, gravity: 84, drag: 0.7 },
  cases: () => [null],
  judge(spark) {
    const missed = RINGS.findIndex((ring, index) => distance(ring, placeAt(spark, index + 1)) > RADIUS);
    if (missed < 0) return null;
    const [{ x, y }, ring] = [placeAt(spark, missed + 1), RINGS[missed]];
    const across = `${formatNumber(Math.abs(x - ring.x))} px ${x < ring.x ? 'left' : 'right'} of`;
    const down = `${formatNumber(Math.abs(y - ring.y))} px ${y < ring.y ? 'above' : 'below'}`;
    return `After ${missed + 1} s the spark is outside its ring: ${across} the centre, and ${down} it.`;
  },
  View({ state, set }) {
    const trail = Array.from({ length: 36 }, (_, tenth) => placeAt(state, tenth / 10));
    return (
      <>
        <div class="night">
          <Stage view={VIEW} label="The spark and the rings">
            <Drawing>
              <rect class="night-sky" {...VIEW} rx={4} />
              <path d={dotsText(trail)} stroke={paint('gold')} stroke-width={3} stroke-linecap="round" opacity={0.6} />
              {RINGS.map((ring, index) => {
                const spark = placeAt(state, index + 1);
                const color = paint(distance(ring, spark) > RADIUS ? 'muted' : 'teal');
                return (
                  <>
                    <path class="curve dashed" d={polyline([ring, spark])} stroke={color} />
                    <circle class="curve" cx={ring.x} cy={ring.y} r={RADIUS} stroke={color} />
                    <path d={dotsText([spark])} stroke={paint('gold')} stroke-width={8} stroke-linecap="round" />
                  </>
                );
              })}
              <circle r={4} fill={paint('violet')} />
            </Drawing>
            <Label at={{ x: 0, y: 0 }} dy={18} anchor="middle" color="muted">
              birth
            </Label>
            {RINGS.map(({ x, y }, index) => (
              <Label at={{ x: x + RADIUS, y: y - RADIUS }} dy={-4} anchor="start">
                {index + 1} s
              </Label>
            ))}
          </Stage>
        </div>
        <div class="sliders">
          {SLIDERS.map(({ name, unit, ...slider }) => (
            <Slider
              {...slider}
              min={0}
              value={state[name]}
              text={`${formatNumber(state[name], name === 'drag' ? 2 : 0)} ${unit}`}
              onChange={(value) => set({ [name]: value })}
            />
          ))}
        </div>
      </>
    );
  },
});
