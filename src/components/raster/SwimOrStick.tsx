import * as v from 'valibot';
import { rotate } from '../../lib/geometry/index.ts';
import { addNoise } from '../../lib/raster/index.ts';
import { createImage, drawSquare } from '../../lib/raster/internal.ts';
import { useLoop } from '../kit/clock/use-loop.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { Arrow } from '../kit/stage/Arrow.tsx';
import { Drawing } from '../kit/stage/Stage.tsx';
import { numberFrom } from '../kit/state/fields.ts';
import { Screen } from './art/Screen.tsx';
import { boulder } from './world/sprites.ts';
import { copyOf } from './world/triangle.ts';

const SIZE = { width: 168, height: 144 };
const NOISE = { seed: 3, amount: 56, grain: 4 };

export default defineFigure({
  id: 'swim-or-stick',
  version: 1,
  title: 'Noise that swims, and noise that sticks',
  description:
    'A boulder rolls to and fro, twice over. On the left its specks stay fixed to the screen, and it slides ' +
    'beneath them. On the right they move and turn with it. Arrows show the axes of each sheet of noise.',
  autoplay: true,
  schema: v.object({ time: numberFrom(0, 1) }),
  initial: { time: 0.12 },
  View({ state, set }) {
    const [time, slider] = useLoop(state.time, 9, (next) => set({ time: next }));
    const sway = Math.sin(2 * Math.PI * time);
    const pose = { origin: { x: 84 + 22 * sway, y: 76 }, angle: 0.8 * sway };
    const bare = createImage(SIZE.width, SIZE.height);
    drawSquare(bare, boulder(), { center: pose.origin, side: 128, angle: pose.angle });
    const sheets = [
      { title: 'Fixed to the screen', origin: { x: 4, y: 4 }, angle: 0 },
      { title: 'Fixed to the sprite', ...pose },
    ];
    return (
      <>
        <div class="panels abreast">
          {sheets.map(({ title, origin, angle }) => {
            const image = copyOf(bare);
            addNoise(image, { ...NOISE, origin, angle });
            const tips = [0, Math.PI / 2].map((turn) => rotate({ x: 26, y: 0 }, angle + turn));
            return (
              <Screen pixels={image} title={title} label={title}>
                <Drawing>
                  {tips.map(({ x, y }) => (
                    <Arrow from={origin} to={{ x: origin.x + x, y: origin.y + y }} head={4} color="violet" />
                  ))}
                </Drawing>
              </Screen>
            );
          })}
        </div>
        {slider}
      </>
    );
  },
});
