import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { createImage, plainFill } from '../../lib/raster/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Drawing } from '../kit/stage/Stage.tsx';
import { Corners } from './art/Corners.tsx';
import { Outline, PixelGrid, Screen } from './art/Screen.tsx';
import { colored, hueColor, pointIn, POST_HUES, threeOf, type Three } from './world/triangle.ts';

const SIZE = { width: 26, height: 15 };
const CENTRES = Array.from({ length: SIZE.height }, (_, y) => `M.5 ${y + 0.5}h${SIZE.width - 0.5}`).join('');

export default defineFigure({
  id: 'pixel-by-pixel',
  version: 1,
  title: 'The plain fill',
  description:
    'A triangle with yellow, green and purple corners on a grid of large pixels. Move the corners: a pixel is ' +
    'filled when the dot at its centre is inside, with the mix of colours at that dot.',
  schema: v.object({ corners: threeOf(pointIn(SIZE)) }),
  initial: {
    corners: [
      { x: 11, y: 2 },
      { x: 3, y: 13 },
      { x: 23, y: 11.5 },
    ] as Three<Vec2>,
  },
  View({ state: { corners }, set }) {
    const image = createImage(SIZE.width, SIZE.height);
    plainFill(
      image,
      ...colored(
        corners,
        POST_HUES.map((hue) => hueColor(hue)),
      ),
    );
    return (
      <Screen pixels={image} label="The pixels">
        <PixelGrid size={SIZE} />
        <Drawing>
          <path d={CENTRES} stroke="var(--muted)" stroke-width={0.12} stroke-dasharray="0 1" stroke-linecap="round" />
        </Drawing>
        <Outline loops={[corners]} />
        <Corners corners={corners} step={0.25} onMove={(next) => set({ corners: next })} />
      </Screen>
    );
  },
});
