import * as v from 'valibot';
import { createRandom } from '../../../lib/random/index.ts';
import { bump, movingLeastSquares } from '../../../lib/soft-body/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { countOf, formatNumber } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Pin, Stage } from '../../kit/stage/Stage.tsx';
import { graphPath } from '../../soft-body/art/FitStage.tsx';
import { FIT_WIDTH } from '../../soft-body/world/fits.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf, NUMBER } from '../result-schemas.ts';
import * as starter from './fit-moving-parabolas.cell.ts';
import code from './fit-moving-parabolas.cell.ts?cell';

type Node = { x: number; q: number };
type Inputs = [nodes: Node[], radius: number, places: number[]];
type Curve = (number | null)[];

const TOLERANCE = 0.01;
// Places, nodes and radii are multiples of 10, so no node is so barely in range that rounding decides the fit.
const PLACES = Array.from({ length: FIT_WIDTH / 10 + 1 }, (_, step) => 10 * step);
const EVEN = PLACES.filter((x) => x % 70 === 0);
const AXIS = 170;

function caseOf(xs: readonly number[], radius: number, valueAt: (x: number) => number): Inputs {
  return [xs.map((x) => ({ x, q: valueAt(x) })), radius, PLACES];
}

function rough(seed: number): (x: number) => number {
  const random = createRandom(seed);
  return (x) => Math.round(80 * Math.sin(x / 70 + seed) + 70 * (random() - 0.5));
}

function fitted([nodes, radius, places]: Inputs): Curve {
  const points = nodes.map(({ x, q }) => ({ x, y: q }));
  return places.map((place) => movingLeastSquares(points, place, { degree: 2, radius, weight: bump }));
}

const graphOf = (curve: Curve): string => graphPath(curve.map((q) => (q === null ? null : -q)));

export default defineCodeExercise<Inputs, Curve>({
  id: 'fit-moving-parabolas',
  title: 'Fit moving parabolas',
  description:
    'A function to edit, and a row of nodes at different heights. It shows the curve that your code returns over the ' +
    'true moving least squares fit.',
  code,
  starter,
  name: 'fitCurve',
  cases: () => [
    caseOf(EVEN, 200, rough(1)),
    caseOf(EVEN, 200, () => 60),
    caseOf(EVEN, 200, (x) => 0.3 * x - 100),
    caseOf(EVEN, 250, (x) => 110 - (x - 350) ** 2 / 550),
    caseOf(EVEN, 180, (x) => (x === 350 ? 120 : 0)),
    caseOf(EVEN, 400, rough(2)),
    caseOf([400, 0, 130, 700, 50, 620, 290, 520, 170, 440], 240, rough(3)),
    caseOf([0, 50, 100, 150, 200, 500, 550, 600, 650, 700], 130, (x) => Math.round(80 * Math.cos(x / 110))),
    caseOf(EVEN, 100, rough(5)),
    caseOf([0, 80, 160, 240, 320, 400, 480, 620, 620, 700], 200, rough(6)),
  ],
  result: { expected: 'a list of numbers and nulls', schema: listOf(v.nullable(NUMBER)) },
  judge(inputs, curve) {
    const right = fitted(inputs);
    if (curve.length !== right.length)
      return `You returned ${countOf(curve.length, 'value')}, for ${right.length} places.`;
    const gap = right.findIndex((q, at) => (q === null) !== (curve[at] === null));
    if (gap >= 0)
      return right[gap] === null
        ? `At ${PLACES[gap]}, the nodes in range are too few to fix a parabola, so the answer is null.`
        : `At ${PLACES[gap]} you returned null, but the nodes in range fix a parabola.`;
    const misses = right.map((q, at) => Math.abs((q ?? 0) - (curve[at] ?? 0)));
    const worst = misses.indexOf(Math.max(...misses));
    if (misses[worst] <= TOLERANCE) return null;
    return `At ${PLACES[worst]} your value is ${formatNumber(curve[worst]!, 2)}, and the fit’s is ${formatNumber(right[worst]!, 2)}.`;
  },
  View({ inputs, result }) {
    const [nodes, radius] = inputs;
    return (
      <>
        <Stage view={{ x: -15, y: -160, width: FIT_WIDTH + 30, height: 375 }} label="The nodes and the fit">
          <Drawing>
            <path class="curve dashed" d={`M0 0H${FIT_WIDTH}`} stroke={paint('muted')} />
            <path class="curve" d={`M0 ${AXIS}H${FIT_WIDTH}`} stroke="var(--rule)" />
            <path
              class="curve"
              d={graphOf(fitted(inputs))}
              stroke={paint('teal')}
              opacity={0.35}
              style="stroke-width:10px"
            />
            {result?.length === PLACES.length && <path class="curve" d={graphOf(result)} stroke={paint('orange')} />}
          </Drawing>
          {PLACES.filter((x) => x % 100 === 0).map((x) => (
            <Label at={{ x, y: AXIS }} dy={12} color="muted">
              {x}
            </Label>
          ))}
          {nodes.map(({ x, q }) => (
            <Pin at={{ x, y: -q }}>
              <circle class="dot" r={5} fill={paint('blue')} />
            </Pin>
          ))}
        </Stage>
        <Readouts>
          <Readout label="Your curve" color="orange" glyph="line">
            {result ? countOf(result.filter((q) => q !== null).length, 'value') : '–'}
          </Readout>
          <Readout label="The true fit" color="teal" glyph="line">
            {countOf(fitted(inputs).filter((q) => q !== null).length, 'value')}
          </Readout>
          <Readout label="Radius">{radius}</Readout>
        </Readouts>
      </>
    );
  },
});
