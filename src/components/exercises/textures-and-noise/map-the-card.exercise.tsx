import * as v from 'valibot';
import type { Vec2 } from '../../../lib/geometry/index.ts';
import { textureTriangle } from '../../../lib/raster/index.ts';
import { createImage, pixelAt, type NewImage } from '../../../lib/raster/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { countOf, formatNumber } from '../../kit/format.ts';
import { once } from '../../kit/lazy.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { CORNER_COLORS, Corners } from '../../raster/art/Corners.tsx';
import { Outline, PixelGrid, Screen } from '../../raster/art/Screen.tsx';
import { testCard } from '../../raster/world/sprites.ts';
import { paintPixels, pointIn, threeOf, type Three } from '../../raster/world/triangle.ts';
import { defineHandsExercise } from '../define-hands-exercise.tsx';

const SHEET = { width: 20, height: 20 };
const CARD = { x: 4, y: 10, side: 6 };
const BACKGROUND = [206, 230, 246];
const SCREEN = { width: 18, height: 18 };
const TRIANGLE = [
  { x: 2, y: 2 },
  { x: 16, y: 2 },
  { x: 2, y: 16 },
];
/** In texels. These turn the card by a quarter, with one pixel for each texel. */
const WORKED: Three<Vec2> = [
  { x: 3, y: 17 },
  { x: 3, y: 3 },
  { x: 17, y: 17 },
];

const sheet = once(() => {
  const card = testCard(CARD.side);
  return paintPixels(SHEET, (x, y) => {
    const place = [x - CARD.x, y - CARD.y];
    return place.every((at) => at >= 0 && at < CARD.side) ? pixelAt(card, place[0], place[1]) : BACKGROUND;
  });
});

function render(places: Three<Vec2>): NewImage {
  const [a, b, c] = places.map(({ x, y }, k) => ({ ...TRIANGLE[k], u: x / SHEET.width, v: y / SHEET.height }));
  const image = createImage(SCREEN.width, SCREEN.height);
  textureTriangle(image, sheet(), a, b, c);
  return image;
}
const target = once(() => render(WORKED));

function wrongPixels(image: NewImage): Vec2[] {
  return Array.from({ length: SCREEN.width * SCREEN.height }, (_, at) => ({
    x: at % SCREEN.width,
    y: Math.floor(at / SCREEN.width),
  })).filter(({ x, y }) => pixelAt(image, x, y).join() !== pixelAt(target(), x, y).join());
}

export default defineHandsExercise<{ places: Three<Vec2> }, null>({
  id: 'map-the-card',
  version: 1,
  title: 'Map the card',
  description:
    'A texture that holds a small card, with three corners to drag over it. Beside it are the triangle that those ' +
    'texture coordinates draw, and a target in which the card has made a quarter turn clockwise.',
  wide: true,
  schema: v.object({ places: threeOf(pointIn(SHEET)) }),
  initial: {
    places: [
      { x: 2, y: 7 },
      { x: 18, y: 9 },
      { x: 5, y: 18.5 },
    ],
  },
  worked: { places: WORKED },
  cases: () => [null],
  judge({ places }) {
    const wrong = wrongPixels(render(places));
    if (wrong.length === 0) return null;
    const { x, y } = wrong[0];
    return `Your triangle differs from the target at ${countOf(wrong.length, 'pixel')}. The first is in column ${x} and row ${y}.`;
  },
  View({ state: { places }, set }) {
    const image = render(places);
    const drawn = (pixels: NewImage, title: string) => (
      <Screen pixels={pixels} title={title} label={title}>
        <PixelGrid size={SCREEN} />
        <Outline loops={[TRIANGLE]} />
        {TRIANGLE.map((corner, k) => (
          <Label at={corner} dx={k === 1 ? 8 : -8} dy={k === 2 ? 8 : -8} anchor="middle" color={CORNER_COLORS[k]}>
            {'ABC'[k]}
          </Label>
        ))}
      </Screen>
    );
    return (
      <>
        <div class="panels">
          <Screen pixels={sheet()} title="The texture" label="The texture">
            <PixelGrid size={SHEET} />
            <Outline loops={[places]} stroke="#22211f" />
            <Corners corners={places} step={0.5} onMove={(moved) => set({ places: moved })} />
          </Screen>
          <div class="panels abreast">
            {drawn(image, 'Your triangle')}
            {drawn(target(), 'The target')}
          </div>
        </div>
        <Readouts>
          {places.map(({ x, y }, k) => (
            <Readout label={`u, v at ${'ABC'[k]}`} color={CORNER_COLORS[k]}>
              {formatNumber(x / SHEET.width, 3)}, {formatNumber(y / SHEET.height, 3)}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
