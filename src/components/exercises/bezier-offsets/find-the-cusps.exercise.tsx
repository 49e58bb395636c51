import { offset, type Bezier } from '../../../lib/curves/index.ts';
import { offsetCusps } from '../../../lib/curves/internal.ts';
import { createRandom, randomBelow } from '../../../lib/random/index.ts';
import { Dots, Line } from '../../curves/art/marks.tsx';
import { aside, curveOf, SHEET } from '../../curves/curve-state.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { countOf, formatNumber } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Pin, Stage } from '../../kit/stage/Stage.tsx';
import { numberFrom } from '../../kit/state/fields.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf } from '../result-schemas.ts';
import * as starter from './find-the-cusps.cell.ts';
import code from './find-the-cusps.cell.ts?cell';

type Inputs = [curve: Bezier, d: number];

const TOLERANCE = 1e-6;
const WINDING = curveOf(50, 60, 620, 175, 20, 185, 590, 300);
const ARCH = curveOf(170, 310, 320, 0, 350, 10, 470, 310);
const DIP = curveOf(140, 50, 330, 350, 350, 340, 480, 70);
const LOOP = curveOf(150, 300, 620, 0, 20, 10, 490, 300);
const TWO_CORNERS = curveOf(120, 300, 0, 0, 640, 0, 520, 300);
const HOOK = curveOf(150, 170, 150, 110, 330, 100, 560, 220);
const STRAIGHT = curveOf(80, 140, 130, 140, 400, 140, 560, 140);

/** A curve with its two handles moved a little, and a distance of up to 120 to the given side. */
function shaken(seed: number, curve: Bezier, side: number): Inputs {
  const random = createRandom(seed);
  const nudge = (): number => randomBelow(random, 61) - 30;
  const points = curve.flatMap(({ x, y }, at) => (at % 3 === 0 ? [x, y] : [x + nudge(), y + nudge()]));
  return [curveOf(...points), side * (90 + nudge())];
}

export default defineCodeExercise<Inputs, number[]>({
  id: 'find-the-cusps',
  title: 'Find the cusps of an offset',
  description:
    'A function to edit, and a curve with one offset. Dots mark the offset’s cusps, and rings mark the places that ' +
    'your code returns.',
  code,
  starter,
  name: 'findCusps',
  cases: () => [
    [WINDING, 80],
    [WINDING, -80],
    [ARCH, 110],
    [ARCH, 20],
    [DIP, -100],
    [DIP, 60],
    [ARCH, -70],
    ...[WINDING, ARCH, DIP].flatMap((curve, at) => [shaken(2 * at + 1, curve, 1), shaken(2 * at + 2, curve, -1)]),
    [LOOP, -90],
    [TWO_CORNERS, 160],
    // Each pair of cusps is only just over 0.02 apart.
    [WINDING, 27],
    [TWO_CORNERS, 124],
    [HOOK, 70],
    [STRAIGHT, 60],
    [WINDING, 0],
  ],
  result: { expected: 'a list of numbers from 0 to 1', schema: listOf(numberFrom(0, 1)) },
  judge([curve, d], found) {
    const cusps = offsetCusps(curve, d);
    if (found.length !== cusps.length)
      return `You found ${countOf(found.length, 'cusp')}, and the offset at ${formatNumber(d)} has ${cusps.length || 'none'}.`;
    const sorted = found.toSorted((a, b) => a - b);
    const wrong = cusps.findIndex((t, at) => Math.abs(t - sorted[at]) > TOLERANCE);
    if (wrong < 0) return null;
    return `You put a cusp at t = ${formatNumber(sorted[wrong], 7)}, and it is at ${formatNumber(cusps[wrong], 7)}.`;
  },
  View({ inputs: [curve, d], result }) {
    const cusps = offsetCusps(curve, d);
    const tipAt = (t: number) => aside(curve, t, d);
    return (
      <>
        <Stage view={{ ...SHEET, y: -25, height: 410 }} label="The curve and its offset" fenced>
          <Drawing>
            <Line path={offset(curve, d)} color="teal" />
            <Line path={[curve]} color="violet" />
            <Dots points={cusps.map(tipAt)} color="red" />
          </Drawing>
          <Label at={curve[0]} dy={-12} color="violet">
            t = 0
          </Label>
          {result?.map((t) => (
            <Pin at={tipAt(t)}>
              <circle r={9} fill="none" stroke={paint('orange')} stroke-width={2} />
            </Pin>
          ))}
        </Stage>
        <Readouts>
          <Readout label="Offset at" color="teal" glyph="line">
            {formatNumber(d)}
          </Readout>
          <Readout label="Its cusps" color="red" glyph="dot">
            {cusps.length}
          </Readout>
          <Readout label="Yours, ringed" color="orange">
            {result?.length ?? '–'}
          </Readout>
        </Readouts>
      </>
    );
  },
});
