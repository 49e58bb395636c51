import * as v from 'valibot';
import { offset, type Bezier } from '../../../lib/curves/index.ts';
import { offsetCusps } from '../../../lib/curves/internal.ts';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { Dots, Line, sidesOf } from '../../curves/art/marks.tsx';
import { aside, curveWith, SHEET } from '../../curves/curve-state.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { countOf, formatNumber, round } from '../../kit/format.ts';
import { Handle } from '../../kit/stage/Handle.tsx';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

const START = { x: 100, y: 180 };
const END = { x: 540, y: 180 };
const ORDERS = [
  { distance: -100, cusps: 2 },
  { distance: -60, cusps: 0 },
  { distance: 25, cusps: 0 },
  { distance: 50, cusps: 2 },
];

const curveThrough = (handles: readonly Vec2[]): Bezier => [START, ...handles, END];

export default defineHandsExercise({
  id: 'fold-the-offsets',
  version: 1,
  title: 'Fold two offsets, and spare two',
  description:
    'A cubic with fixed ends and two control points to drag. It shows the offsets at four distances, marks their ' +
    'cusps, and counts them.',
  schema: v.object({ handles: curveWith(2) }),
  initial: {
    handles: [
      { x: 240, y: 100 },
      { x: 400, y: 100 },
    ] as Bezier,
  },
  worked: {
    handles: [
      { x: 376, y: 32 },
      { x: 120, y: 336 },
    ],
  },
  cases: () => [null],
  judge({ handles }) {
    for (const { distance, cusps } of ORDERS) {
      const found = offsetCusps(curveThrough(handles), distance).length;
      if (found === cusps) continue;
      const opening = `The offset at ${formatNumber(distance)} has ${countOf(found, 'cusp')}, and needs ${cusps || 'none'}.`;
      const [side, radius] = [distance > 0 ? 'right' : 'left', Math.abs(distance)];
      if (found === 0) return `${opening} No ${side} bend has a radius under ${radius}.`;
      if (cusps === 0) return `${opening} A ${side} bend has a radius under ${radius}.`;
      return `${opening} It should fold once, and clear of its ends.`;
    }
    return null;
  },
  View({ state: { handles }, set }) {
    const curve = curveThrough(handles);
    const offsets = ORDERS.map((order) => ({ ...order, found: offsetCusps(curve, order.distance) }));
    return (
      <>
        <Stage view={SHEET} label="A curve and four of its offsets" fenced>
          <Drawing>
            {offsets.map(({ distance, cusps }) => (
              <Line path={offset(curve, distance)} color="teal" look={cusps ? undefined : 'dashed'} />
            ))}
            <Line path={[sidesOf(curve)[0], sidesOf(curve)[2]]} color="muted" look="faint" />
            <Line path={[curve]} color="violet" />
            <Dots points={[START, END]} color="violet" small />
            <Dots
              points={offsets.flatMap(({ distance, found }) => found.map((t) => aside(curve, t, distance)))}
              color="red"
            />
          </Drawing>
          {ORDERS.map(({ distance }) => (
            <Label at={aside(curve, 0, distance)} dy={7} color="teal">
              {formatNumber(distance)}
            </Label>
          ))}
          <Label at={END} dx={8} anchor="start" color="violet">
            end
          </Label>
          {handles.map((point, index) => (
            <Handle
              name={index ? 'Second handle' : 'First handle'}
              at={point}
              color="violet"
              step={8}
              onMove={({ x, y }) => set({ handles: handles.with(index, { x: round(x), y: round(y) }) })}
            >
              <circle class="handle-dot curve-hollow" r={7} />
            </Handle>
          ))}
        </Stage>
        <Readouts>
          {offsets.map(({ distance, cusps, found }) => (
            <Readout
              label={`At ${formatNumber(distance)}`}
              color={found.length === cusps ? 'teal' : 'red'}
              glyph={cusps ? 'line' : 'dashes'}
            >
              {countOf(found.length, 'cusp')}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
