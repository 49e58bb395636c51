import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom, randomBelow } from '../../../lib/random/index.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Curve, Dot } from '../../kit/plot/live-marks.tsx';
import { LivePlot } from '../../kit/plot/LivePlot.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { NUMBER } from '../result-schemas.ts';
import * as starter from './brake-for-the-ring.cell.ts';
import code from './brake-for-the-ring.cell.ts?cell';

type Inputs = [gap: number, braking: number, delay: number, limit: number];

const SLACK = 0.01;
const [FARTHEST, FASTEST] = [30, 15];

function approachOf(seed: number, { delayed = true, limited = true } = {}): Inputs {
  const random = createRandom(seed);
  const [gap, braking, delay, limit] = [10, 3, 3, 4].map((count) => randomBelow(random, count));
  return [10 + gap, 1 + braking, delayed ? 1 + delay / 2 : 0, limited ? 2 + limit : 0];
}

/** Found by halving the range, so that it owes nothing to the formula that it checks. */
function rightSpeed([gap, braking, delay, limit]: Inputs): number {
  let [safe, unsafe] = [limit, FASTEST];
  while (unsafe - safe > 1e-9) {
    const speed = (safe + unsafe) / 2;
    const seconds = (speed - limit) / braking;
    if (speed * delay + (seconds * (speed + limit)) / 2 <= gap) safe = speed;
    else unsafe = speed;
  }
  return safe;
}

/** The speed at each distance, for a ship that coasts and then brakes to rest. */
function flightOf([, braking, delay]: Inputs, speed: number): Vec2[] {
  const braked = Array.from({ length: 41 }, (_, step) => speed * (1 - step / 40));
  return [{ x: 0, y: speed }, ...braked.map((y) => ({ x: speed * delay + (speed ** 2 - y ** 2) / (2 * braking), y }))];
}

export default defineCodeExercise<Inputs, number>({
  id: 'brake-for-the-ring',
  title: 'Brake for the ring',
  description:
    'A function to edit, and a plot of speed against distance. It shows a ship that coasts and then brakes from your ' +
    'speed, and one from the right speed, as they pass a ring with a speed limit.',
  code,
  starter,
  name: 'fastest',
  cases: () => [
    ...[1, 2, 3].map((seed) => approachOf(seed, { limited: false })),
    ...[4, 5, 6].map((seed) => approachOf(seed, { delayed: false })),
    ...[7, 8, 9, 10].map((seed) => approachOf(seed)),
    [8, 2, 2, 4],
    [5, 3, 2, 6],
    [0, 2, 1, 3],
    [0, 2, 0, 0],
  ],
  result: { expected: 'a speed', schema: NUMBER },
  judge(inputs, speed) {
    const right = rightSpeed(inputs);
    if (Math.abs(speed - right) <= SLACK) return null;
    const [yours, most] = [speed, right].map((value) => formatNumber(value, 2));
    if (speed < right) return `You allow ${yours} m/s, but the ship could go at ${most} and still keep to the limit.`;
    return `From ${yours} m/s the ship cannot get down to ${inputs[3]} by the ring. The most is ${most}.`;
  },
  View({ inputs, result }) {
    const [gap, braking, delay, limit] = inputs;
    const right = rightSpeed(inputs);
    return (
      <>
        <LivePlot
          label="Speed on the way to the ring"
          height={280}
          x={{ label: 'Distance (m)', domain: [0, FARTHEST], ticks: 6 }}
          y={{ label: 'Speed (m/s)', domain: [0, FASTEST], ticks: 3 }}
        >
          {(scale) => {
            const line = (speed: number): Vec2[] => flightOf(inputs, speed).map(({ x, y }) => scale(x, y));
            return (
              <>
                <Curve points={[scale(gap, limit), scale(gap, FASTEST)]} color="red" />
                <Label at={scale(gap, FASTEST)} dx={6} dy={10} anchor="start" color="red">
                  too fast
                </Label>
                <Curve points={line(right)} color="teal" />
                {result !== undefined && result >= 0 && <Curve points={line(result)} color="violet" />}
                <Dot at={scale(gap, limit)} color="red" />
              </>
            );
          }}
        </LivePlot>
        <p class="hint">
          The ring is {gap} m away, and its limit is {limit} m/s. The ship coasts for {delay} s, and then brakes at{' '}
          {braking} m/s².
        </p>
        <Readouts>
          <Readout label="Your speed" color="violet" glyph="line">
            {result === undefined ? '–' : formatNumber(result, 2)}
          </Readout>
          <Readout label="The most" color="teal" glyph="line">
            {formatNumber(right, 2)}
          </Readout>
        </Readouts>
      </>
    );
  },
});
