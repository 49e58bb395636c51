import * as v from 'valibot';
import { bounce, moveCircle } from '../../lib/collisions/index.ts';
import { overlaps } from '../../lib/collisions/internal.ts';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { plus } from '../../lib/geometry/index.ts';
import { Slider } from '../kit/controls/Slider.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { Drawing, Stage } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { BallArt, Line, WallArt } from './art/shapes.tsx';

const RADIUS = 2;
const WALL = { a: { x: 31, y: 2 }, b: { x: 31, y: 42 } };

type Ball = { center: Vec2; velocity: Vec2; path?: Vec2[] };

const WAYS: Record<string, (ball: Ball) => Ball> = {
  'Test each frame': ({ center, velocity }) => {
    const next = plus(center, velocity);
    return {
      center: next,
      velocity: overlaps({ center: next, radius: RADIUS }, WALL) ? bounce(velocity, { x: -1, y: 0 }) : velocity,
    };
  },
  'Sweep between': ({ center, velocity }) =>
    moveCircle({ center, radius: RADIUS }, velocity, 1, [WALL], { restitution: 1 }),
};

export default defineFigure({
  id: 'tunnelling',
  version: 1,
  title: 'Through the wall',
  description:
    'The same throw at a thin wall, frame by frame, tested in two ways. Tested only where it is in each frame, a ' +
    'fast ball is on one side and then on the other. Swept between frames, it always bounces.',
  schema: v.object({ speed: numberFrom(0.5, 5) }),
  initial: { speed: 2 },
  View: ({ state: { speed }, set }) => (
    <>
      <div class="panels abreast">
        {Object.entries(WAYS).map(([title, step]) => {
          const balls: Ball[] = [{ center: { x: 3, y: 8 }, velocity: { x: 2 * RADIUS * speed, y: RADIUS * speed } }];
          while (balls.length < Math.floor(11 / speed) + 1) balls.push(step(balls[balls.length - 1]));
          const color = balls[balls.length - 1].center.x > WALL.a.x ? 'red' : 'teal';
          return (
            <div>
              <p class="panel-title">{title}</p>
              <Stage view={{ width: 50, height: 44 }} label={title}>
                <Drawing>
                  <WallArt walls={[WALL]} />
                  <Line points={balls.flatMap(({ center, path }) => path ?? [center])} color={color} />
                  {balls.map(({ center }) => (
                    <BallArt center={center} radius={RADIUS} />
                  ))}
                </Drawing>
              </Stage>
            </div>
          );
        })}
      </div>
      <Slider
        label="Speed"
        color="blue"
        value={speed}
        min={0.5}
        max={5}
        step={0.1}
        text={`${formatNumber(speed, 1)} widths a frame`}
        onChange={(next) => set({ speed: next })}
      />
    </>
  ),
});
