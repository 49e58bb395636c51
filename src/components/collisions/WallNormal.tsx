import * as v from 'valibot';
import { distance, lerp, minus, plus, scale } from '../../lib/geometry/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { Line, PLACE, PointHandle, WallArt } from './art/shapes.tsx';

const A = { x: 25, y: 34 };

export default defineFigure({
  id: 'wall-normal',
  version: 1,
  title: 'Which way a wall faces',
  description:
    'A wall with an end to drag, and its normal as an arrow. The normal from swapping the wall’s two steps works at ' +
    'every angle. The one from its slope is not a number when the wall is level, and flips as it passes.',
  schema: v.object({ end: v.object(PLACE) }),
  initial: { end: { x: 75, y: 20 } },
  View({ state: { end }, set }) {
    const [along, length] = [minus(end, A), distance(A, end)];
    const turned = scale({ x: along.y, y: -along.x }, 1 / length);
    const steep = { x: 1, y: -along.x / along.y };
    const bySlope = scale(steep, 1 / Math.hypot(steep.x, steep.y));
    const ways = [
      { label: 'By a quarter turn', color: 'teal', normal: turned, at: 0.4 },
      { label: 'By the slope', color: 'red', normal: bySlope, at: 0.6 },
    ] as const;
    const works = ({ normal }: (typeof ways)[number]): boolean => Number.isFinite(normal.x + normal.y);
    return (
      <>
        <Stage view={{ width: 100, height: 50 }} label="The wall">
          <Drawing>
            <Line points={[A, { x: end.x, y: A.y }, end]} color="muted" dashed />
            <WallArt walls={[{ a: A, b: end }]} />
            {ways.filter(works).map(({ color, normal, at }) => (
              <Arrow from={lerp(A, end, at)} to={plus(lerp(A, end, at), normal, 14)} head={2.4} color={color} />
            ))}
          </Drawing>
          <PointHandle
            name="End of the wall"
            at={end}
            color="ink"
            onMove={(next) => set({ end: Math.abs(next.y - A.y) < 1 ? { ...next, y: A.y } : next })}
          />
        </Stage>
        <Readouts>
          {ways.map((way) => (
            <Readout label={way.label} color={way.color}>
              {works(way) ? `${formatNumber(way.normal.x, 2)}, ${formatNumber(-way.normal.y, 2)}` : 'NaN'}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
