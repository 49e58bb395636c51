import type { JSX } from 'preact';
import * as v from 'valibot';
import { distance, dot2, lerp, minus, plus, scale, type Vec2 } from '../../lib/geometry/index.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import type { Color } from '../kit/palette.ts';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { LabelBeside } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { PLACE, PointHandle, Slab } from './art/shapes.tsx';

const A = { x: 34, y: 36 };

/** The drawn length of an arrow one unit long. */
const UNIT = 14;

function StepName({ axis, ...place }: { at: Vec2; toward: Vec2; axis: string; color: Color }): JSX.Element | null {
  if (place.at.y < 2 || place.at.y > 54 || place.at.x < 2) return null;
  return (
    <LabelBeside {...place} gap={8} class="bare">
      d<tspan dy={3}>{axis}</tspan>
    </LabelBeside>
  );
}

export default defineFigure({
  id: 'wall-normal',
  version: 1,
  title: 'Which way a wall faces',
  description:
    'A wall with an end to drag, and its normal as an arrow. The normal from swapping the wall’s two steps works at ' +
    'every angle. The one from its slope divides by zero when the wall is level, and points into the ground on one side of that.',
  schema: v.object({ end: v.object(PLACE) }),
  initial: { end: { x: 62, y: 24 } },
  View({ state: { end }, set }) {
    const [along, length] = [minus(end, A), distance(A, end)];
    const turned = scale({ x: along.y, y: -along.x }, 1 / length);
    const steep = { x: 1, y: -along.x / along.y };
    const bySlope = scale(steep, 1 / Math.hypot(steep.x, steep.y));
    const ways = [
      { label: 'By a quarter turn', color: 'teal', normal: turned },
      { label: 'By the slope', color: 'red', normal: bySlope },
    ] as const;
    const works = ({ normal }: (typeof ways)[number]): boolean => Number.isFinite(normal.x + normal.y);
    // The wall's two steps, and the same two after a quarter turn.
    const steps = [A, { x: end.x, y: A.y }, end];
    const turnedSteps = [A, { x: A.x, y: A.y - along.x }, plus(A, { x: along.y, y: -along.x })];
    const isBuried = dot2(bySlope, turned) < 0;
    return (
      <>
        <Stage view={{ width: 100, height: 56 }} label="The wall">
          <Drawing>
            {length > 0 && <Slab at={A} normal={turned} />}
            <path class="zone" d={`${polyline(steps)}Z`} style={{ color: 'var(--gold)' }} />
            <path class="zone" d={`${polyline(turnedSteps)}Z`} style={{ color: 'var(--teal)' }} />
            {works(ways[0]) && <Arrow from={A} to={plus(A, turned, UNIT)} head={2.8} color="teal" />}
            {works(ways[1]) && <Arrow from={end} to={plus(end, bySlope, UNIT)} head={2.8} color="red" />}
          </Drawing>
          {Math.abs(along.x) > 14 && (
            <>
              <StepName at={lerp(A, steps[1], 0.5)} toward={{ x: 0, y: along.y > 0 ? -1 : 1 }} axis="x" color="gold" />
              <StepName
                at={lerp(A, turnedSteps[1], 0.6)}
                toward={{ x: along.y > 0 ? -1 : 1, y: 0 }}
                axis="x"
                color="teal"
              />
            </>
          )}
          {Math.abs(along.y) > 8 && Math.abs(along.x) > 14 && (
            <>
              <StepName at={lerp(steps[1], end, 0.3)} toward={{ x: -along.x, y: 0 }} axis="y" color="gold" />
              <StepName
                at={lerp(turnedSteps[1], turnedSteps[2], 0.5)}
                toward={{ x: 0, y: -along.x }}
                axis="y"
                color="teal"
              />
            </>
          )}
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
              {!works(way)
                ? 'divides by 0'
                : way.color === 'red' && isBuried
                  ? 'into the ground'
                  : `${formatNumber(way.normal.x, 2)}, ${formatNumber(-way.normal.y, 2)}`}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
