import * as v from 'valibot';
import { clamp, distance, lerp, minus, type Vec2 } from '../../../lib/geometry/index.ts';
import { mayReserve } from '../../../lib/roads/internal.ts';
import { paint } from '../../kit/palette.ts';
import { Arrow } from '../../kit/stage/Arrow.tsx';
import { Handle } from '../../kit/stage/Handle.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Pin, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { Car } from '../../roads/art/Car.tsx';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

const [COLUMNS, ROWS] = [8, 6];
/** A cell's side, in metres. */
const SIDE = 6;
const YARD = { width: COLUMNS * SIDE, height: ROWS * SIDE };

function cellsBetween(from: Vec2, to: Vec2): number[] {
  const steps = distance(from, to);
  return Array.from({ length: steps + 1 }, (_, step) => lerp(from, to, step / steps)).map(
    ({ x, y }) => Math.round(y) * COLUMNS + Math.round(x),
  );
}

/** Each car's cells, from the one that it stands in to the far end. */
const WAYS = [
  [0, 5, 5, 5],
  [4, 5, 4, 0],
  [4, 4, 1, 4],
  [3, 1, 3, 5],
  [3, 0, 7, 0],
  [1, 5, 1, 2],
  [0, 1, 7, 1],
].map(([x, y, toX, toY]) => cellsBetween({ x, y }, { x: toX, y: toY }));

const nameOf = (car: number): string => String.fromCharCode(65 + car);
const centreOf = (cell: number): Vec2 => ({
  x: SIDE * ((cell % COLUMNS) + 0.5),
  y: SIDE * (Math.floor(cell / COLUMNS) + 0.5),
});
const SLOT = YARD.width / WAYS.length;
const slotAt = (turn: number): Vec2 => ({ x: SLOT * (turn + 0.5), y: YARD.height + 7.5 });

type Refusal = { car: number; by: number; cell: number };

/** Each car asks once, in this order. Until it is granted its way, it holds only the cell that it stands in. */
function refusalsOf(order: readonly number[]): Refusal[] {
  const held = WAYS.map(([cell]) => [{ cell, ticket: 0 }]);
  return order.flatMap((car, turn) => {
    const by = held.findIndex((cells, other) => other !== car && !mayReserve(WAYS[car], [cells], (a, b) => a === b));
    if (by >= 0) return [{ car, by, cell: held[by].at(-1)!.cell }];
    held[car] = WAYS[car].map((cell) => ({ cell, ticket: turn + 1 }));
    return [];
  });
}

export default defineHandsExercise({
  id: 'order-the-reservations',
  version: 1,
  title: 'Get seven cars their reservations',
  description:
    'A yard of square cells with seven cars, each with an arrow along the way that it wants to reserve. Move their ' +
    'letters left and right in the row below, to set the order in which they ask. The verdict names the first to be refused.',
  schema: v.object({
    order: v.pipe(
      v.array(integerFrom(0, WAYS.length - 1)),
      v.length(WAYS.length),
      v.check((order) => new Set(order).size === WAYS.length),
    ),
  }),
  initial: { order: [0, 1, 2, 3, 4, 5, 6] },
  worked: { order: [5, 2, 4, 1, 0, 3, 6] },
  cases: () => [null],
  judge({ order }) {
    const refusals = refusalsOf(order);
    if (refusals.length === 0) return null;
    const [{ car, by, cell }] = refusals;
    const place =
      cell === WAYS[by][0]
        ? `where ${nameOf(by)} stands, with no way on`
        : `where the reservation of ${nameOf(by)} ends`;
    return `${WAYS.length - refusals.length} of ${WAYS.length} are granted. ${nameOf(car)} is refused, since it would pass ${place}.`;
  },
  View({ state: { order }, set }) {
    const refusals = refusalsOf(order);
    const colorOf = (car: number) => (refusals.some((refusal) => refusal.car === car) ? 'red' : 'gold');
    function move(car: number, x: number): void {
      const turn = clamp(Math.floor(x / SLOT), 0, WAYS.length - 1);
      if (order[turn] !== car) set({ order: order.filter((other) => other !== car).toSpliced(turn, 0, car) });
    }
    return (
      <Stage view={{ width: YARD.width, height: YARD.height + 11.5 }} label="The yard, and the order of asking">
        <Drawing>
          <g class="roads">
            {Array.from({ length: COLUMNS * ROWS }, (_, cell) => centreOf(cell)).map(({ x, y }) => (
              <rect class="asphalt" x={x - 2.9} y={y - 2.9} width={5.8} height={5.8} rx={0.3} stroke-width={0} />
            ))}
            <g class="on-asphalt">
              {WAYS.map((way, car) => {
                const [from, to] = [way[0], way.at(-1)!].map(centreOf);
                return (
                  <>
                    <rect
                      class="curve"
                      x={to.x - 2.2}
                      y={to.y - 2.2}
                      width={4.4}
                      height={4.4}
                      rx={0.6}
                      stroke={paint(colorOf(car))}
                      style="stroke-width:1.5px"
                    />
                    <Arrow from={from} to={lerp(to, from, 2.2 / distance(from, to))} head={1.6} color={colorOf(car)} />
                  </>
                );
              })}
            </g>
            {WAYS.map((way) => way.map(centreOf)).map(([at, next]) => (
              <Car pose={{ ...at, heading: Math.atan2(next.y - at.y, next.x - at.x) }} tint={5} id={0} scale={1.15} />
            ))}
          </g>
        </Drawing>
        {WAYS.map((way, car) => (
          <>
            <Label at={centreOf(way[0])} anchor="middle" class="ticket">
              {nameOf(car)}
            </Label>
            <Pin at={minus(centreOf(way.at(-1)!), { x: 1.1, y: 1.1 })}>
              <g class="on-asphalt" style={{ color: paint(colorOf(car)) }}>
                <text class="roads-tag" style="font-size:clamp(12px,2.3cqw,16px)">
                  {nameOf(car)}
                </text>
              </g>
            </Pin>
          </>
        ))}
        <Label at={{ x: 0, y: YARD.height + 2.5 }} color="muted">
          asks first
        </Label>
        <Label at={{ x: YARD.width, y: YARD.height + 2.5 }} color="muted">
          asks last
        </Label>
        {WAYS.map((_, car) => (
          <Handle
            name={`Car ${nameOf(car)}`}
            at={slotAt(order.indexOf(car))}
            color={colorOf(car)}
            step={SLOT}
            text={`number ${order.indexOf(car) + 1} to ask, ${colorOf(car) === 'red' ? 'refused' : 'granted'}`}
            onMove={({ x }) => move(car, x)}
          >
            <circle class="handle-dot" r={15} />
            <text class="roads-tag" style="fill:var(--paper);font-size:15px">
              {nameOf(car)}
            </text>
          </Handle>
        ))}
      </Stage>
    );
  },
});
