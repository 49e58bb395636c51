import * as v from 'valibot';
import { sweepCircle } from '../../../lib/collisions/index.ts';
import { distance, endNearest, minus, plus, rotate, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import { BallArt, WallArt } from '../../collisions/art/shapes.tsx';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { NUMBER, POINT } from '../result-schemas.ts';
import { Capsule } from './Capsule.tsx';
import * as starter from './sweep-a-ball.cell.ts';
import code from './sweep-a-ball.cell.ts?cell';

type Inputs = [c: Vec2, r: number, s: Vec2, a: Vec2, b: Vec2];
type Hit = { t: number; normal: Vec2 };

const MIDDLE = { x: 50, y: 35 };
const HALF_WALL = 14;
const TOLERANCE = 0.001;

/** Where the centre starts and ends, as x and y from the middle of a level wall. */
const MOVES = [
  [-16, -20, 8, 16], // A flat side, from above and from below.
  [12, 20, -8, -14],
  [-8, -20, 2, -10], // Short of the wall, away from it, and beside it.
  [0, -10, 16, -20],
  [-26, -10, 26, -10],
  [22, -18, 30, 16], // Past each end.
  [-30, 16, -22, -16],
  [10, -20, 23, 16], // On to each end.
  [-24, -18, -11, 18],
  [-2, -25, 32, 14], // On to the end that is farther from the start.
  [34, 2, -30, -1], // End on, through both circles.
  [-34, -2, 30, 1],
  [-4, -12, 24, 4], // Through a side, and then through an end's circle.
  [36, -3, 24, -1], // Short of an end, and away from it.
  [22, 2, 36, 6],
  [-22, 2, -38, 0], // Beyond an end, and already nearer than r to the wall's line.
  [21, -4, 12, 14],
  [2, -4.5, 10, 14], // Already touching: going in, coming out, and going in at an end.
  [2, -4.5, 14, -18],
  [17, -3, 2, 12],
  [-6, -14, -6, -14], // Standing still, clear of the wall and touching it.
  [2, -4.5, 2, -4.5],
];

/** The seed tilts the scene, and picks the radius and which end is which. */
function sceneOf([x0, y0, x1, y1]: readonly number[], seed: number): Inputs {
  const random = createRandom(seed);
  const [tilt, radius, half] = [0.7 * (random() - 0.5), 5 + random(), random() < 0.5 ? HALF_WALL : -HALF_WALL];
  const place = (x: number, y: number): Vec2 => plus(MIDDLE, rotate({ x, y }, tilt));
  return [place(x0, y0), radius, minus(place(x1, y1), place(x0, y0)), place(-half, 0), place(half, 0)];
}

const rightHit = ([center, radius, s, a, b]: Inputs): Hit | null => sweepCircle({ center, radius }, s, { a, b });
const timeOf = (hit: Hit | null): string => (hit ? `t = ${formatNumber(hit.t, 3)}` : 'no hit');
const show = ({ x, y }: Vec2): string => `(${formatNumber(x, 3)}, ${formatNumber(y, 3)})`;

export default defineCodeExercise<Inputs, Hit | null>({
  id: 'sweep-a-ball',
  title: 'Sweep a ball against a wall',
  description:
    'A function to edit, and a ball that moves past a wall in its capsule. It shows where your code stops the ball, ' +
    'and with which normal, beside the true first touch.',
  code,
  starter,
  name: 'sweep',
  cases: () => MOVES.map(sceneOf),
  result: { expected: 'a t and a normal, or null', schema: v.nullable(v.object({ t: NUMBER, normal: POINT })) },
  judge(inputs, hit) {
    const [c, , s, a, b] = inputs;
    const right = rightHit(inputs);
    if (!right)
      return hit && `You found a hit at ${timeOf(hit)}, but the ball does not run into the wall in this move.`;
    const part = endNearest({ a, b }, plus(c, s, right.t)) ? 'a round end' : 'a flat side';
    const truth = right.t === 0 ? 'already touches and moves inward, so t = 0' : `meets ${part} at ${timeOf(right)}`;
    if (!hit) return `You found no hit, but the ball ${truth}.`;
    if (Math.abs(hit.t - right.t) > TOLERANCE) return `You found ${timeOf(hit)}, but the ball ${truth}.`;
    if (distance(hit.normal, right.normal) <= TOLERANCE) return null;
    return `Your t is right, but your normal is ${show(hit.normal)}, and should be ${show(right.normal)}.`;
  },
  View({ inputs, result }) {
    const [c, radius, s, a, b] = inputs;
    const right = rightHit(inputs);
    const touch = (hit: Hit, color: 'teal' | 'violet', length: number) => {
      const center = plus(c, s, hit.t);
      return (
        <>
          <BallArt center={center} radius={radius} color={color} faint />
          <Arrow from={center} to={plus(center, hit.normal, length)} head={2.4} color={color} />
        </>
      );
    };
    return (
      <>
        <Stage view={{ x: 4, y: 3, width: 92, height: 64 }} label="The sweep">
          <Drawing>
            <Capsule wall={{ a, b }} radius={radius} />
            <WallArt walls={[{ a, b }]} />
            <BallArt center={c} radius={radius} color="blue" faint />
            <Arrow from={c} to={plus(c, s)} head={2.4} color="blue" />
            {right && touch(right, 'teal', 14)}
            {result && touch(result, 'violet', 10)}
          </Drawing>
          {[a, b].map((end, k) => (
            <Label at={end} dy={14}>
              {'ab'[k]}
            </Label>
          ))}
        </Stage>
        <Readouts>
          <Readout label="Your sweep" color="violet" glyph="dot">
            {result === undefined ? '–' : timeOf(result)}
          </Readout>
          <Readout label="The true one" color="teal" glyph="dot">
            {timeOf(right)}
          </Readout>
        </Readouts>
      </>
    );
  },
});
