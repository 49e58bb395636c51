import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { bakeTriangle, roundTogether } from '../../lib/raster/internal.ts';
import { defineFigure } from '../kit/define-figure.tsx';
import { Corners } from './art/Corners.tsx';
import { Screen } from './art/Screen.tsx';
import { pointIn, threeOf, withChannel, type Three } from './world/triangle.ts';

const SIZE = { width: 180, height: 96 };
const CHANNELS = ['Red is a', 'Green is b', 'Blue is c'];

export default defineFigure({
  id: 'weight-bitmap',
  version: 1,
  title: 'Weights as red, green and blue',
  description:
    'A triangle that is red at A, green at B and blue at C, above its three channels. Move the corners. Each ' +
    'channel is brightest at its own corner and black along the opposite edge.',
  schema: v.object({ corners: threeOf(pointIn(SIZE)) }),
  initial: {
    corners: [
      { x: 82, y: 14 },
      { x: 30, y: 88 },
      { x: 152, y: 82 },
    ] as Three<Vec2>,
  },
  View({ state: { corners }, set }) {
    const weights = bakeTriangle(SIZE, corners, roundTogether);
    const channel = (k: number) => withChannel(withChannel(weights, (k + 1) % 3, 0), (k + 2) % 3, 0);
    return (
      <>
        <Screen pixels={weights} label="The bitmap of weights">
          <Corners corners={corners} step={3} onMove={(next) => set({ corners: next })} />
        </Screen>
        <div class="panels abreast">
          {CHANNELS.map((title, k) => (
            <Screen pixels={channel(k)} title={title} label={title} />
          ))}
        </div>
      </>
    );
  },
});
