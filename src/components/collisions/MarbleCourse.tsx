import { useMemo } from 'preact/hooks';
import * as v from 'valibot';
import type { Marble } from '../../lib/collisions/index.ts';
import { surfaceNormal } from '../../lib/collisions/internal.ts';
import { clamp, distance, dot3, type Vec2 } from '../../lib/geometry/index.ts';
import { TIME_STEP } from '../kit/clock/clock.ts';
import { useSimulation } from '../kit/clock/use-simulation.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { round } from '../kit/format.ts';
import { Handle } from '../kit/stage/Handle.tsx';
import { Label } from '../kit/stage/Label.tsx';
import { polyline } from '../kit/stage/path-text.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { seen } from './art/depth.ts';
import { BallArt, Line } from './art/shapes.tsx';
import { courseHeight, CUP, DROPPED, FIRST_TILT, HALF, roll, STEEPEST } from './world/course.ts';

const STICK = { x: 0, y: 36, reach: 9 };
const GRAIN = 0.25;
const FRAMES_AHEAD = 5 / TIME_STEP;
const onCourse = (x: number, y: number): Vec2 => seen({ x, y, z: courseHeight(x, y) });

const CUP_RIM = Array.from({ length: 32 }, (_, at) =>
  onCourse(CUP.x + 0.55 * Math.cos(at / 5.093), CUP.y + 0.55 * Math.sin(at / 5.093)),
);

/** Row by row from the back, so that a ridge hides what is behind it. */
function meshOf(): { d: string; fill: string }[] {
  return Array.from({ length: (2 * HALF.y) / GRAIN }, (_, row) => {
    const shades = new Map<string, string>();
    for (let x = -HALF.x, y = row * GRAIN - HALF.y; x < HALF.x; x += GRAIN) {
      const middle = { x: x + GRAIN / 2, y: y + GRAIN / 2 };
      const lit = dot3(surfaceNormal(courseHeight, middle.x, middle.y, 0.01), { x: -0.5, y: -0.2, z: 0.84 });
      const fill = `hsl(165 32% ${2 * Math.round(17 + 20 * lit)}%)`;
      shades.set(
        fill,
        `${shades.get(fill) ?? ''}${polyline([onCourse(x, y), onCourse(x + GRAIN, y), onCourse(x + GRAIN, y + GRAIN), onCourse(x, y + GRAIN)])}Z`,
      );
    }
    return [...shades].map(([fill, d]) => ({ d, fill }));
  }).flat();
}

function lookAhead(known: readonly Marble[], tilt: Vec2): Marble[] {
  const future = [...known];
  while (future.length < FRAMES_AHEAD) future.push(roll(future[future.length - 1], tilt, TIME_STEP));
  return future;
}

const isAtRest = (future: readonly Marble[]): boolean =>
  distance(seen(future[0].position), seen(future[6].position)) === 0;

export default defineFigure({
  id: 'marble',
  version: 1,
  title: 'A marble course to tilt',
  description:
    'A marble on a board with two ridges, a hollow and a gold cup. Drag the stick under it, or use its arrow keys, ' +
    'to tilt the board. A line shows where the marble will roll next if you hold still. A button starts it again.',
  wide: true,
  autoplay: true,
  schema: v.object({ x: numberFrom(-STEEPEST, STEEPEST), y: numberFrom(-STEEPEST, STEEPEST) }),
  initial: FIRST_TILT,
  View({ state: tilt, set }) {
    const mesh = useMemo(
      () => (
        <g class="course-mesh">
          {meshOf().map((shade) => (
            <path {...shade} />
          ))}
        </g>
      ),
      [],
    );
    const { world: future, play } = useSimulation({
      start: () => lookAhead([DROPPED], tilt),
      // While the board is still, the marble only moves up its own future, which grows by a step.
      step: (known) => lookAhead(known.slice(1), tilt),
      adaptOn: [tilt],
      adapt: ([now]) => lookAhead([now], tilt),
      isAtRest,
    });
    const [marble] = future;
    const { x, y } = marble.position;
    const lean = (offset: number): number => clamp(round((offset * STEEPEST) / STICK.reach), -STEEPEST, STEEPEST) + 0;
    const stick = { x: STICK.x + (tilt.x * STICK.reach) / STEEPEST, y: STICK.y + (tilt.y * STICK.reach) / STEEPEST };
    const shadow = onCourse(x, y);
    return (
      <>
        <Stage view={{ x: -64, y: -50, width: 128, height: 98 }} label="The course, and the stick that tilts it">
          <Drawing>
            <g transform={`matrix(1 ${(0.45 * tilt.x).toFixed(3)} 0 ${(1 + 0.6 * tilt.y).toFixed(3)} 0 -3)`}>
              {mesh}
              <path
                d={`${polyline(CUP_RIM)}Z`}
                fill="#f2b62c"
                fill-opacity={0.75}
                stroke="#b98410"
                stroke-width={0.4}
              />
              <ellipse cx={round(shadow.x)} cy={round(shadow.y)} rx={2} ry={1.1} opacity={0.3} />
              <path
                class="curve"
                d={polyline(future.filter((_, frame) => frame % 3 === 0).map(({ position }) => seen(position)))}
                stroke="#5636c4"
              />
              <BallArt center={seen(marble.position)} radius={2} />
            </g>
            <rect
              class="zone"
              x={-STICK.reach}
              y={STICK.y - STICK.reach}
              width={2 * STICK.reach}
              height={2 * STICK.reach}
              rx={2}
              style={{ color: 'var(--faint)' }}
            />
            <Line points={[STICK, stick]} color="blue" />
          </Drawing>
          <Label at={{ x: -STICK.reach, y: STICK.y + 4 }} dx={-12} anchor="end" color="blue">
            tilt
          </Label>
          {isAtRest(future) && (
            <Label at={{ x: STICK.reach, y: STICK.y + 4 }} dx={16} anchor="start">
              {distance({ x, y }, CUP) < 0.6 ? 'In the cup!' : 'At rest'}
            </Label>
          )}
          <Handle
            name="Tilt"
            at={stick}
            color="blue"
            step={1.8}
            text={`${tilt.x} right, ${tilt.y} toward you`}
            onMove={(to) => set({ x: lean(to.x - STICK.x), y: lean(to.y - STICK.y) })}
          />
        </Stage>
        <div class="buttons needs-scripts">
          <button type="button" class="button" onClick={() => play(() => lookAhead([DROPPED], tilt))}>
            Drop the marble again
          </button>
        </div>
      </>
    );
  },
});
