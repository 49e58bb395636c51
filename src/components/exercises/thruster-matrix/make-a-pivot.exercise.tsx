import * as v from 'valibot';
import { AXES, scaleTriple } from '../../../lib/geometry/index.ts';
import { createRandom, randomBelow } from '../../../lib/random/index.ts';
import type { Wrench } from '../../../lib/thrusters/index.ts';
import { columnOf, simplexSteps, type Slide } from '../../../lib/thrusters/internal.ts';
import { formatNumber } from '../../kit/format.ts';
import { once } from '../../kit/lazy.ts';
import { Band, Bar, Curve, Dot } from '../../kit/plot/live-marks.tsx';
import { Term } from '../../kit/prose/Term.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf, NUMBER } from '../result-schemas.ts';
import * as starter from './make-a-pivot.cell.ts';
import code from './make-a-pivot.cell.ts?cell';

type Inputs = [columns: Wrench[], limits: number[], values: number[], basis: number[], entering: number];
type Pivoted = { values: number[]; basis: number[] };

const ROUNDING = 1e-9;
const SLACK = 1e-6;

/** The library's slides for a seeded ship and request, each with the arguments that ask for it. */
function slidesFor(seed: number): [Inputs, Slide][] {
  const random = createRandom(seed);
  const part = (): number => randomBelow(random, 9) - 4;
  const wanted: Wrench = [part(), part(), part()];
  const thrusters = Array.from({ length: 6 }, () => columnOf({ x: part() / 4, y: part() / 4, fx: part(), fy: part() }));
  const columns = [...thrusters, scaleTriple(wanted, -1), ...AXES];
  const limits = columns.map((_, k) => Number(k <= thrusters.length));
  // A reader should be able to test for a limit with ===.
  const snapped = (value: number): number => [0, 1].find((limit) => Math.abs(value - limit) < ROUNDING) ?? value;
  return [...simplexSteps(thrusters, wanted)].map((slide) => [
    [columns, limits, slide.values.map(snapped), [...slide.basis], slide.entering],
    slide,
  ]);
}

const movesUp = ({ length, rates, entering }: Slide): boolean => length > 0.15 && rates[entering] > 0;
const swaps = ({ entering, leaving }: Slide): boolean => entering !== leaving;
/** What can happen in a slide, from the plainest to the strangest. */
const KINDS: ((slide: Slide) => boolean)[] = [
  (slide) => movesUp(slide) && slide.length < 0.8 && slide.rates[slide.leaving] > 0,
  (slide) => movesUp(slide) && slide.length < 0.8 && slide.rates[slide.leaving] < 0,
  (slide) => movesUp(slide) && !swaps(slide),
  ({ length, rates, entering }) => length > 0.05 && rates[entering] < 0,
  (slide) => movesUp(slide) && swaps(slide) && slide.basis.some((k) => slide.rates[k] === 0),
  ({ length, basis, rates }) => length < ROUNDING && basis.some((k) => rates[k] === 0),
];

const slides = once(() => {
  const runs = Array.from({ length: 150 }, (_, seed) => slidesFor(seed));
  const oneFromEachRun = (isOfKind: (slide: Slide) => boolean): [Inputs, Slide][] =>
    runs.flatMap((run) => run.filter(([, slide]) => isOfKind(slide)).slice(-1));
  return new Map(KINDS.flatMap((isOfKind) => oneFromEachRun(isOfKind).slice(0, 3)));
});

/** The library's values, and the basis for each variable that meets a limit as the slide ends. */
function rightPivot(inputs: Inputs): { values: number[]; stoppers: number[]; bases: number[][] } {
  const [, limits, before, basis, entering] = inputs;
  const { rates, length } = slides().get(inputs)!;
  const values = before.map((value, k) => value + length * rates[k]);
  const stoppers = [...values.keys()].filter(
    (k) => Math.abs(rates[k]) > ROUNDING && Math.abs(values[k] - (rates[k] > 0 ? limits[k] : 0)) < SLACK,
  );
  return { values, stoppers, bases: stoppers.map((leaving) => basis.map((k) => (k === leaving ? entering : k))) };
}

const listed = (basis: readonly number[]): string => `[${basis.toSorted((a, b) => a - b).join(', ')}]`;

export default defineCodeExercise<Inputs, Pivoted>({
  id: 'make-a-pivot',
  title: 'Make a pivot',
  description:
    'A function to edit, and a pair of bars for each variable: its value after your slide, and after the right one. ' +
    'Rows of dots show which variables are basic.',
  code,
  starter,
  name: 'pivot',
  cases: () => [...slides().keys()],
  result: {
    expected: '{ values, basis }, with a list of numbers and a list of three variables',
    schema: v.object({ values: listOf(NUMBER, 20), basis: v.pipe(listOf(integerFrom(0, 19), 3), v.length(3)) }),
  },
  judge(inputs, { values, basis }) {
    const [, limits, , , entering] = inputs;
    const right = rightPivot(inputs);
    if (values.length !== limits.length)
      return `There are ${limits.length} variables, and your list has ${values.length}.`;
    const isOff = (k: number): boolean => Math.abs(values[k] - right.values[k]) > SLACK;
    const off = [entering, ...values.keys()].find(isOff);
    const stop = `variable ${right.stoppers[0]} meets a limit`;
    if (off !== undefined) {
      const decimals = Math.abs(values[off] - right.values[off]) < 0.01 ? 6 : 2;
      const [yours, wanted] = [values[off], right.values[off]].map((value) => formatNumber(value, decimals));
      return `You leave variable ${off} at ${yours}. It should be at ${wanted}, when ${stop}.`;
    }
    if (right.bases.map(listed).includes(listed(basis))) return null;
    return `The values are right. But ${stop}, so the basis becomes ${listed(right.bases[0])}, not ${listed(basis)}.`;
  },
  View({ inputs, result }) {
    const [, limits, before, basis, entering] = inputs;
    const right = rightPivot(inputs);
    const rightBasis = right.bases.find((each) => result && listed(each) === listed(result.basis)) ?? right.bases[0];
    const pitch = 80 / limits.length;
    const across = (k: number, share = 0.5): number => 20 + pitch * (k + share);
    const at = (k: number, share: number, value: number) => ({ x: across(k, share), y: 36 - 26 * value });
    const rows = [
      { name: 'before', color: 'muted', basic: basis },
      { name: 'yours', color: 'violet', basic: result?.basis ?? [] },
      { name: 'right', color: 'teal', basic: rightBasis },
    ] as const;
    return (
      <>
        <Stage view={{ width: 100, height: 46 }} label="The values" fenced>
          <Band from={{ x: across(entering, 0), y: 0 }} to={{ x: across(entering, 1), y: 46 }} color="blue" />
          {[0, 1].map((value) => (
            <Label at={at(0, 0, value)} dx={-6} anchor="end" color="muted">
              {value}
            </Label>
          ))}
          {limits.map((limit, k) => (
            <>
              <Band from={at(k, 0.12, -0.01)} to={at(k, 0.88, limit + 0.01)} color="muted" opacity={0.2} />
              <Bar from={at(k, 0.16, 0)} to={at(k, 0.49, result?.values.at(k) ?? 0)} color="violet" />
              <Bar from={at(k, 0.51, 0)} to={at(k, 0.84, right.values[k])} color="teal" />
              <Curve points={[at(k, 0.16, before[k]), at(k, 0.84, before[k])]} color="ink" />
            </>
          ))}
        </Stage>
        <Stage view={{ width: 100, height: 25 }} label="The basic variables" fenced>
          {limits.map((_, k) => (
            <Label at={{ x: across(k), y: 3.5 }} anchor="middle" color={k === entering ? 'blue' : 'ink'}>
              {k}
            </Label>
          ))}
          {rows.map(({ name, color, basic }, row) => (
            <>
              <Label at={{ x: 18, y: 10 + 5.5 * row }} anchor="end" color={color}>
                {name}
              </Label>
              {basic.map((k) => (
                <Dot at={{ x: across(k), y: 10 + 5.5 * row }} color={color} />
              ))}
            </>
          ))}
        </Stage>
        <p class="hint">
          <Term color="blue">Variable {entering}</Term> slides. Each bar is a value after{' '}
          <Term color="violet">your slide</Term> or <Term color="teal">the right one</Term>, and the line is where it
          began. Dots mark the basic variables.
        </p>
      </>
    );
  },
});
