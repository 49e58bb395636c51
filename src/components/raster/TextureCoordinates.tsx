import * as v from 'valibot';
import type { Vec2 } from '../../lib/geometry/index.ts';
import { textureTriangle } from '../../lib/raster/index.ts';
import { createImage, pixelAt } from '../../lib/raster/internal.ts';
import { Readout, Readouts } from '../kit/controls/Readout.tsx';
import { defineFigure } from '../kit/define-figure.tsx';
import { formatNumber } from '../kit/format.ts';
import { once } from '../kit/lazy.ts';
import { CORNER_COLORS, Corners } from './art/Corners.tsx';
import { Outline, Screen } from './art/Screen.tsx';
import { PLANE } from './world/sprites.ts';
import { paintPixels, pointIn, threeOf, type Three } from './world/triangle.ts';

const SCREEN = { width: 160, height: 160 };
const SHEET = { width: 56, height: 56 };
const texture = once(() =>
  paintPixels(SHEET, (x, y) => {
    const texel = Math.min(x - 12, y - 18, 43 - x, 49 - y) >= 0 ? pixelAt(PLANE, x - 12, y - 18) : null;
    return texel?.[3] ? texel : ((x >> 3) + (y >> 3)) % 2 ? [176, 212, 238] : [206, 230, 246];
  }),
);

export default defineFigure({
  id: 'texture-coordinates',
  version: 1,
  title: 'Two triangles, one set of weights',
  description:
    'A triangle marks part of a picture of a plane, and a second triangle shows that part on the screen. Move ' +
    'the first to choose another part, or the second to turn and stretch it. Readouts give each corner’s u and v.',
  schema: v.object({ source: threeOf(pointIn(SHEET)), target: threeOf(pointIn(SCREEN)) }),
  initial: {
    source: [
      { x: 28, y: 7 },
      { x: 5, y: 49 },
      { x: 51, y: 49 },
    ] as Three<Vec2>,
    target: [
      { x: 138, y: 24 },
      { x: 18, y: 58 },
      { x: 104, y: 144 },
    ] as Three<Vec2>,
  },
  View({ state: { source, target }, set }) {
    const [a, b, c] = target.map((corner, k) => ({
      ...corner,
      u: source[k].x / SHEET.width,
      v: source[k].y / SHEET.height,
    }));
    const image = createImage(SCREEN.width, SCREEN.height);
    textureTriangle(image, texture(), a, b, c);
    return (
      <>
        <div class="panels abreast">
          <Screen pixels={texture()} title="In the texture" label="The texture">
            <Outline loops={[source]} stroke="#22211f" />
            <Corners corners={source} onMove={(next) => set({ source: next })} />
          </Screen>
          <Screen pixels={image} title="On the screen" label="The screen">
            <Outline loops={[target]} />
            <Corners corners={target} step={3} onMove={(next) => set({ target: next })} />
          </Screen>
        </div>
        <Readouts>
          {[a, b, c].map((corner, k) => (
            <Readout label={`u, v at ${'ABC'[k]}`} color={CORNER_COLORS[k]}>
              {formatNumber(corner.u, 2)}, {formatNumber(corner.v, 2)}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
