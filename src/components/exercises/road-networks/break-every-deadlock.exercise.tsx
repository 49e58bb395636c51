import { distance, lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom, randomBelow } from '../../../lib/random/index.ts';
import type { VehicleState } from '../../../lib/roads/index.ts';
import { findDeadlock } from '../../../lib/roads/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { countOf } from '../../kit/format.ts';
import { paint } from '../../kit/palette.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { Car } from '../../roads/art/Car.tsx';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf } from '../result-schemas.ts';
import * as starter from './break-every-deadlock.cell.ts';
import code from './break-every-deadlock.cell.ts?cell';

type Waits = (number | null)[];

const [COLUMNS, ROWS] = [5, 3];
/** From one car to the next, in metres. */
const APART = 10;
const VIEW = { x: -APART / 2, y: -APART / 2, width: COLUMNS * APART, height: ROWS * APART };
const AHEAD: Record<string, number> = { '→': 1, '←': -1, '↓': COLUMNS, '↑': -COLUMNS, '↖': -COLUMNS - 1 };

/** Rows of cars, each of which points at the one that it waits for. A dot is free to drive. */
const JAMS = [
  '→→↓←· ·↑←←← →↑·→↑',
  '→→→→· ↑←←←← →→→→↑',
  '→↓··· ↑←··· ·····',
  '↓←←←← →→→↓· ··↑←←',
  '→↓·→↓ ↑←←↑← ·↑·↑←',
  '→→↓↓↓ →→·←← ↑↑↑↑↑',
  '→→→→↓ ↑←·→↓ ↑←←←←',
  '→→→→↓ ↓←←←← →→→→·',
  '→→→→↓ ↓←←←← →→→→←',
  '↓·→↓· →↓↑←↓ ·↖·→←',
  '→↓→↓↓ ·↖·↖↑ →←→←←',
  '····· ····· ·····',
].map((jam) => jam.replaceAll(' ', ''));

const placeOf = (car: number): Vec2 => ({ x: APART * (car % COLUMNS), y: APART * Math.floor(car / COLUMNS) });

/** Each car waits for one of the cars beside it, or now and then for none. */
function randomJam(seed: number): Waits {
  const random = createRandom(seed);
  const cars = Array.from({ length: COLUMNS * ROWS }, (_, car) => car);
  return cars.map((car) => {
    const beside = cars.filter((other) => distance(placeOf(car), placeOf(other)) === APART);
    return random() < 0.15 ? null : beside[randomBelow(random, beside.length)];
  });
}

/** The cycles that are left once these cars have gone. */
function deadlocksOf(waitsFor: Waits, towed: readonly number[] = []): number[][] {
  const standing = waitsFor.map((blockedBy, id) => ({ id, blockedBy, stood: towed.includes(id) ? 0 : 1 }));
  const ring = findDeadlock(standing as VehicleState[], 0)?.map(({ id }) => id);
  return ring ? [ring, ...deadlocksOf(waitsFor, [...towed, ...ring])] : [];
}

export default defineCodeExercise<[waitsFor: Waits], number[]>({
  id: 'break-every-deadlock',
  title: 'Break every deadlock',
  description:
    'A function to edit, and fifteen numbered cars with an arrow from each to the one that it waits for. It marks ' +
    'the cycles among the arrows, and the cars that your code tows.',
  code,
  starter,
  name: 'carsToTow',
  cases: () =>
    [
      ...JAMS.map((jam) => Array.from(jam, (sign, car) => (sign in AHEAD ? car + AHEAD[sign] : null))),
      ...[1, 2, 3, 4, 5, 6].map(randomJam),
    ].map((waitsFor) => [waitsFor]),
  result: { expected: 'a list of cars', schema: listOf(integerFrom(0, COLUMNS * ROWS - 1)) },
  judge([waitsFor], towed) {
    const rings = deadlocksOf(waitsFor);
    const innocent = towed.find((car) => !rings.flat().includes(car));
    if (innocent !== undefined)
      return `You towed car ${innocent}, which is in no cycle, so towing it breaks no deadlock.`;
    const left = deadlocksOf(waitsFor, towed).at(0);
    if (left) return `Cars ${left.join(', ')} still wait for one another.`;
    if (towed.length === rings.length) return null;
    return `Your list has ${countOf(towed.length, 'car')}, and ${rings.length} would do: one from each cycle.`;
  },
  View({ inputs: [waitsFor], result }) {
    const rings = deadlocksOf(waitsFor);
    return (
      <>
        <Stage view={VIEW} label="Who waits for whom">
          <Drawing>
            <g class="roads">
              <rect class="asphalt" {...VIEW} rx={0.6} stroke-width={0} />
              {waitsFor.map((ahead, car) => {
                const [from, to] = [placeOf(car), placeOf(ahead ?? car)];
                const clear = 3.1 / (distance(from, to) || 1);
                return (
                  <>
                    <g class="on-asphalt">
                      {ahead !== null && (
                        <Arrow
                          from={lerp(from, to, clear)}
                          to={lerp(to, from, clear)}
                          head={1.2}
                          color={rings.flat().includes(car) ? 'red' : 'muted'}
                        />
                      )}
                      {result?.includes(car) && (
                        <circle class="curve" cx={from.x} cy={from.y} r={2.9} stroke={paint('gold')} />
                      )}
                    </g>
                    <Car pose={{ ...from, heading: Math.atan2(to.y - from.y, to.x - from.x) }} tint={5} id={0} />
                  </>
                );
              })}
            </g>
          </Drawing>
          {waitsFor.map((_, car) => (
            <Label at={placeOf(car)} anchor="middle" class="ticket">
              {car}
            </Label>
          ))}
        </Stage>
        <Readouts>
          <Readout label="Cycles" color="red" glyph="line">
            {rings.length}
          </Readout>
          <Readout label="Towed, circled" color="gold">
            {result?.length ?? '–'}
          </Readout>
        </Readouts>
      </>
    );
  },
});
