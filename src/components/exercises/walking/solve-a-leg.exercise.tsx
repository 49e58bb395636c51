import * as v from 'valibot';
import { distance, minus, plus, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import { solveTwoBone } from '../../../lib/walking/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber, round } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Label, LabelBeside } from '../../kit/stage/Label.tsx';
import { Drawing, Pin, Stage } from '../../kit/stage/Stage.tsx';
import { LegArt, ORIGIN } from '../../walking/art/LegArt.tsx';
import { pathOf, place, viewOf } from '../../walking/art/units.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { POINT } from '../result-schemas.ts';
import * as starter from './solve-a-leg.cell.ts';
import code from './solve-a-leg.cell.ts?cell';

type Leg = { a: number; b: number; bend: 1 | -1; zone: number };
type Inputs = [hip: Vec2, target: Vec2, leg: Leg];

const TOLERANCE = 0.001;
const HIP = { x: 2, y: 1 };

/** The target is given from the hip. */
function reaching(x: number, y: number, leg: Partial<Leg> = {}): Inputs {
  return [HIP, plus(HIP, { x, y }), { a: 0.65, b: 0.35, bend: 1, zone: 0, ...leg }];
}

function randomReach(seed: number): Inputs {
  const random = createRandom(seed);
  const [a, b] = [0, 1].map(() => round(0.3 + 0.2 * random()));
  return reaching(round(2.2 * random() - 1.1), round(0.2 - 1.1 * random()), { a, b, bend: seed % 2 ? 1 : -1 });
}

function solve([root, target, { a, b, bend, zone }]: Inputs): { joint: Vec2; end: Vec2 } {
  return solveTwoBone({ root, target, upper: a, lower: b, bend, soften: zone / (a + b) });
}

export default defineCodeExercise<Inputs, { knee: Vec2; ankle: Vec2 }>({
  id: 'solve-a-leg',
  title: 'Solve a leg for any target',
  description:
    'A function to edit, and a hip with a target and the ring that the ankle can reach. It shows the leg that your ' +
    'code returns over the right one.',
  code,
  starter,
  name: 'solveLeg',
  cases: () => [
    reaching(0.2, -0.5),
    reaching(0.3, -0.7, { a: 0.5, b: 0.5 }),
    reaching(-0.6, 0.2, { a: 0.4, b: 0.55 }),
    reaching(0.5, -0.4, { bend: -1 }),
    reaching(0.1, -0.45, { a: 0.25, b: 0.6, bend: -1 }),
    ...[1, 2, 3, 4, 5, 6].map(randomReach),
    // With these bones, rounding takes the cosine past 1.
    reaching(-1.05, -0.5, { a: 0.5, b: 0.3 }),
    reaching(0.1, -0.12, { a: 0.7, b: 0.3 }),
    reaching(0.15, -0.1, { a: 0.3, b: 0.7 }),
    reaching(0.4, -0.6, { zone: 0.1 }),
    reaching(0.72, -0.66, { zone: 0.1 }),
    reaching(-0.6, -0.7, { a: 0.45, b: 0.4, bend: -1, zone: 0.2 }),
    reaching(0, 0),
    reaching(0, 0, { a: 0.5, b: 0.5 }),
  ],
  result: { expected: 'a knee and an ankle, each with an x and a y', schema: v.object({ knee: POINT, ankle: POINT }) },
  judge(inputs, { knee, ankle }) {
    const [hip, , { a, b, bend }] = inputs;
    const { joint, end } = solve(inputs);
    const lengths: [string, number, number][] = [
      ['Your ankle’s distance from the hip', distance(hip, ankle), distance(hip, end)],
      ['The length of your thigh', distance(hip, knee), a],
      ['The length of your shin', distance(knee, ankle), b],
    ];
    for (const [name, found, right] of lengths)
      if (Math.abs(found - right) > TOLERANCE)
        return `${name} is ${formatNumber(found, 3)}, and should be ${formatNumber(right, 3)}.`;
    if (distance(ankle, end) > TOLERANCE)
      return `Your ankle is ${formatNumber(distance(ankle, end), 3)} from its place, in the wrong direction from the hip.`;
    // A leg that is folded right up may point any way.
    if (distance(knee, joint) <= TOLERANCE || distance(hip, end) === 0) return null;
    const side = bend > 0 ? 'anticlockwise' : 'clockwise';
    return `Your knee is ${formatNumber(distance(knee, joint), 3)} from its place. The thigh should turn ${side} from the target.`;
  },
  View({ inputs, result }) {
    const [hip, target, { a, b, bend, zone }] = inputs;
    const { joint, end } = solve(inputs);
    const aim = place(minus(target, hip));
    return (
      <>
        <Stage view={viewOf(-1.6, 1.6, -1.08, 1.08)} label="The leg and its ring">
          <Drawing>
            <circle
              r={round(100 * Math.max(a, b))}
              fill="none"
              stroke={paint('teal')}
              stroke-width={round(200 * Math.min(a, b))}
              opacity={0.12}
            />
            {zone > 0 && <circle class="curve dashed" r={round(100 * (a + b - zone))} stroke={paint('teal')} />}
            <path
              class="bone"
              d={pathOf([hip, joint, end].map((point) => minus(point, hip)))}
              stroke={paint('teal')}
              opacity={0.5}
              style="stroke-width:15"
            />
            {result && <LegArt joint={minus(result.knee, hip)} end={minus(result.ankle, hip)} />}
          </Drawing>
          <Label at={place(ORIGIN)} dy={-22} color="blue">
            hip
          </Label>
          <Pin at={aim}>
            <circle class="dot" r={6} fill={paint('violet')} />
          </Pin>
          <LabelBeside at={aim} toward={{ x: 0, y: 1 }} gap={15} color="violet">
            target
          </LabelBeside>
        </Stage>
        <p class="hint">
          a = {a}, b = {b}, bend = {formatNumber(bend)} and zone = {zone}.
        </p>
        <Readouts>
          <Readout label="Your shin" glyph="line">
            {result ? formatNumber(distance(result.knee, result.ankle), 3) : '–'}
          </Readout>
          <Readout label="The right shin" color="teal" glyph="line">
            {formatNumber(b, 3)}
          </Readout>
        </Readouts>
      </>
    );
  },
});
