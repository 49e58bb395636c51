import * as v from 'valibot';
import { sweepCircle } from '../../lib/collisions/index.ts';
import { meetsBox } from '../../lib/collisions/internal.ts';
import { distance, minus } from '../../lib/geometry/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { round } from '../kit/format.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { BallArt, Line, PLACE, PointHandle, WallArt } from './art/shapes.tsx';

const RADIUS = 7;
const WALLS = [
  [6, 6, 30, 4],
  [4, 16, 8, 50],
  [40, 8, 52, 21],
  [68, 6, 72, 14],
  [84, 8, 96, 24],
  [36, 46, 60, 52],
  [73, 30, 92, 38],
  [74, 50, 94, 48],
].map(([x, y, bx, by]) => ({ a: { x, y }, b: { x: bx, y: by } }));

export default defineFigure({
  id: 'box-then-circle',
  version: 1,
  title: 'A box first, and then the circle',
  description:
    'Drag either end of a body’s move among eight walls. A box, square to the move, holds the body all the way. ' +
    'Walls that miss the box are done with. Of those in it, some only cut a corner, and the circle misses them.',
  schema: v.object({ from: v.object(PLACE), to: v.object(PLACE) }),
  initial: { from: { x: 24, y: 34 }, to: { x: 66, y: 25 } },
  View({ state: { from, to }, set }) {
    const [circle, motion] = [{ center: from, radius: RADIUS }, minus(to, from)];
    const boxed = WALLS.filter((wall) => meetsBox(circle, motion, wall));
    const hit = boxed.filter((wall) => sweepCircle(circle, motion, wall));
    return (
      <>
        <Stage view={{ width: 100, height: 56 }} label="The move and the walls">
          <Drawing>
            <rect
              class="zone"
              style={{ color: 'var(--gold)' }}
              x={-RADIUS}
              y={-RADIUS}
              width={round(distance(from, to) + 2 * RADIUS)}
              height={2 * RADIUS}
              transform={`translate(${from.x} ${from.y}) rotate(${round((180 / Math.PI) * Math.atan2(motion.y, motion.x))})`}
            />
            {[from, to].map((center) => (
              <BallArt center={center} radius={RADIUS} color="blue" faint />
            ))}
            <Line points={[from, to]} color="blue" />
            {WALLS.map((wall) => (
              <WallArt walls={[wall]} color={hit.includes(wall) ? 'red' : boxed.includes(wall) ? 'gold' : 'muted'} />
            ))}
          </Drawing>
          <PointHandle name="End of the move" at={to} color="violet" onMove={(next) => set({ to: next })} />
          <PointHandle name="Start of the move" at={from} color="blue" onMove={(next) => set({ from: next })} />
        </Stage>
        <Readouts>
          <Readout label="Walls" color="muted">
            {WALLS.length}
          </Readout>
          <Readout label="In the box" color="gold">
            {boxed.length}
          </Readout>
          <Readout label="Hit" color="red">
            {hit.length}
          </Readout>
        </Readouts>
      </>
    );
  },
});
