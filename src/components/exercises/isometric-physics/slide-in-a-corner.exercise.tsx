import { collideAndSlide } from '../../../lib/collisions/internal.ts';
import type { Wall } from '../../../lib/collisions/index.ts';
import { distance, dot2, magnitude, ORIGIN, plus, rotate, scale, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import { BallArt, Line, WallArt } from '../../collisions/art/shapes.tsx';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Dot } from '../../kit/plot/live-marks.tsx';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { polyline } from '../../kit/stage/path-text.ts';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { POINT } from '../result-schemas.ts';
import * as starter from './slide-in-a-corner.cell.ts';
import code from './slide-in-a-corner.cell.ts?cell';

type Inputs = [move: Vec2, normals: Vec2[]];

const BODY = { center: ORIGIN, radius: 6 };
const REACH = 24;
const TOLERANCE = 0.01;

/** In degrees: the direction of the move, and then the direction in which each wall lies from the body. */
const SCENES = [
  [-20, -65, 65], // Into a sharp corner.
  [40, 90], // One wall: at a slant, head-on, and leaving it.
  [90, 90],
  [-30, 90],
  [30, 0, 90], // Into a square corner, and out along one side.
  [140, 0, 90],
  [100, -50, 50], // Out of a sharp corner.
  [-110, -50, 50],
  [55, -25, 25], // Into both walls of a wide corner, with one slide free.
  [55, 25, -25],
  [10, -25, 25],
  [30, 90, -90], // Along a passage that just fits.
  [70, 0, 40, -40], // Three walls.
  [20, 0, 40, -40],
  [-70, 0, 40, -40],
  [20, 90, -90, 0], // A dead end.
  [63, -90, 127], // Two slides are legal, and the first is not the nearest.
  [35, 90, 90], // The joint between two walls in line.
  [50, 90, 90],
  [60], // No wall at all.
];

/** The seed turns the whole scene, so that no wall is square to the axes and rounding has its say. */
function sceneOf([heading, ...walls]: readonly number[], seed: number): Inputs {
  const turn = createRandom(seed)() - 0.5;
  const toward = (degrees: number, length: number): Vec2 =>
    rotate({ x: length, y: 0 }, turn + (degrees * Math.PI) / 180);
  return [toward(heading, REACH), walls.map((degrees) => toward(degrees, -1))];
}

/** A wall that touches the body, and is too long for any move to reach its ends. */
function wallWith(normal: Vec2): Wall {
  const [a, b] = [-100, 100].map((far) => plus(scale(normal, -BODY.radius), { x: -normal.y, y: normal.x }, far));
  return { a, b };
}

const rightSlide = ([move, normals]: Inputs): Vec2 => collideAndSlide(BODY, move, normals.map(wallWith));
const show = ({ x, y }: Vec2): string => `(${formatNumber(x, 2)}, ${formatNumber(y, 2)})`;
const lengthOf = (move: Vec2): string => `${formatNumber(magnitude(move), 1)} long`;

export default defineCodeExercise<Inputs, Vec2>({
  id: 'slide-in-a-corner',
  title: 'Slide in a corner',
  description:
    'A function to edit, and a body that touches up to three walls. Arrows show the move that it wants and the move ' +
    'that your code allows, and a ring shows where it should end up.',
  code,
  starter,
  name: 'slide',
  cases: () => [...SCENES.map(sceneOf), [ORIGIN, [{ x: 0, y: -1 }]]],
  result: { expected: 'a vector with an x and a y', schema: POINT },
  judge(inputs, slid) {
    const right = rightSlide(inputs);
    if (distance(slid, right) <= TOLERANCE) return null;
    const depth = Math.max(0, ...inputs[1].map((normal) => -dot2(slid, normal)));
    const should = magnitude(right) < TOLERANCE ? 'The body should stay where it is.' : `It should be ${show(right)}.`;
    if (depth > TOLERANCE) return `Your move goes ${formatNumber(depth, 2)} into a wall. ${should}`;
    return `${show(slid)} is legal, but another move is nearer. ${should}`;
  },
  View({ inputs, result }) {
    const [move, normals] = inputs;
    const right = rightSlide(inputs);
    const walls = normals.map(wallWith);
    return (
      <>
        <Stage view={{ x: -42, y: -31, width: 84, height: 62 }} label="The body and the walls">
          <Drawing>
            <WallArt walls={walls} />
            {/* Each wall's solid side covers the parts of the others that lie behind it. */}
            {walls.map(({ a, b }, k) => (
              <path
                class="solid-ground"
                d={`${polyline([a, b, plus(b, normals[k], -100), plus(a, normals[k], -100)])}Z`}
              />
            ))}
            <BallArt {...BODY} color="blue" faint />
            <BallArt center={right} radius={BODY.radius} color="teal" faint />
            <Line points={[move, right]} color="muted" dashed />
            <Arrow from={ORIGIN} to={move} head={2.4} color="blue" />
            {result && <Arrow from={ORIGIN} to={result} head={2.4} color="violet" />}
          </Drawing>
          {result && magnitude(result) < TOLERANCE && <Dot at={result} color="violet" />}
        </Stage>
        <Readouts>
          <Readout label="Wanted" color="blue" glyph="line">
            {lengthOf(move)}
          </Readout>
          <Readout label="Your move" color="violet" glyph="line">
            {result ? lengthOf(result) : '–'}
          </Readout>
          <Readout label="Correct" color="teal" glyph="dot">
            {lengthOf(right)}
          </Readout>
        </Readouts>
      </>
    );
  },
});
