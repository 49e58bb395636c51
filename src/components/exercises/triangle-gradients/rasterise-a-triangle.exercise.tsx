import type { JSX } from 'preact';
import * as v from 'valibot';
import { clamp, dot, samePoint, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import { barycentric } from '../../../lib/raster/index.ts';
import { forEachPixel } from '../../../lib/raster/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { formatNumber } from '../../kit/format.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { Drawing, Stage } from '../../kit/stage/Stage.tsx';
import { integerFrom } from '../../kit/state/fields.ts';
import { Outline, PixelGrid } from '../../raster/art/Screen.tsx';
import { threeOf, type Three } from '../../raster/world/triangle.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf, NUMBER } from '../result-schemas.ts';
import * as starter from './rasterise-a-triangle.cell.ts';
import code from './rasterise-a-triangle.cell.ts?cell';

type Inputs = Three<Vec2>;
type Pixel = Vec2 & { weights: number[] };

const SCREEN = { width: 14, height: 10 };
const TOLERANCE = 0.001;
/** For red, green and blue in turn, the level at each corner. */
const CHANNELS = [
  [225, 20, 50],
  [60, 170, 100],
  [70, 140, 235],
];

/** Three corners, as x and y in turn. Halves put edges exactly through centres, with no rounding. */
const EDGE_CASES = [
  [2.5, 1.5, 9.5, 1.5, 9.5, 8.5], // The two halves of a square.
  [2.5, 1.5, 9.5, 8.5, 2.5, 8.5],
  [2.5, 1.5, 9.5, 8.5, 9.5, 1.5], // The same, anticlockwise.
  [2.5, 1.5, 2.5, 8.5, 9.5, 8.5],
  [6.5, 1.5, 12.5, 7.5, 0.5, 7.5], // A corner on a centre, at the top and at the left.
  [1.5, 4.5, 9.5, 8.5, 9.5, 0.5],
  [1, 2, 13, 7, 13, 8], // A sliver.
  [1.5, 1.5, 5.5, 5.5, 8.5, 8.5], // No area.
];

const cornersOf = (numbers: readonly number[]): Inputs =>
  [0, 2, 4].map((at) => ({ x: numbers[at], y: numbers[at + 1] })) as Inputs;

function seeded(seed: number, isClockwise: boolean): Inputs {
  const random = createRandom(seed);
  const [a, b, c] = cornersOf([5, 0.7, 11, 5, 0.8, 7].map((least) => least + 2.2 * random()));
  return isClockwise ? [a, b, c] : [a, c, b];
}

function covered(corners: Inputs): Pixel[] {
  const pixels: Pixel[] = [];
  forEachPixel(SCREEN, corners, (x, y, ...weights) => pixels.push({ x, y, weights }));
  return pixels;
}

const without = (pixels: readonly Pixel[], others: readonly Pixel[]): Pixel[] =>
  pixels.filter((pixel) => !others.some((other) => samePoint(pixel, other)));
const nameOf = ({ x, y }: Vec2): string => `(${x}, ${y})`;
const show = (weights: readonly number[]): string => weights.map((weight) => formatNumber(weight, 3)).join(', ');

/** Completes "its centre is …", for a pixel that the triangle does or does not cover. */
function placeOf({ x, y }: Vec2, corners: Inputs, isCovered: boolean): string {
  const weights = barycentric({ x: x + 0.5, y: y + 0.5 }, ...corners);
  if (!weights) return 'in no triangle, since this one has no area';
  if (Math.abs(Math.min(...weights)) > 1e-9) return isCovered ? 'inside' : 'outside';
  return isCovered ? 'on a top or left edge' : 'on a bottom or right edge';
}

function Pixels(props: {
  title: string;
  corners: Inputs;
  pixels: readonly Pixel[];
  faults: readonly Pixel[];
}): JSX.Element {
  const { title, corners, pixels, faults } = props;
  const colorOf = ({ weights }: Pixel): string =>
    `rgb(${CHANNELS.map((levels) => Math.round(clamp(dot(weights, levels), 0, 255))).join()})`;
  const centres = Array.from(
    { length: SCREEN.width * SCREEN.height },
    (_, at) => `M${(at % SCREEN.width) + 0.5} ${Math.floor(at / SCREEN.width) + 0.5}h0`,
  );
  return (
    <div>
      <p class="panel-title">{title}</p>
      <Stage view={SCREEN} label={title}>
        <Drawing>
          {pixels.map((pixel) => (
            <rect x={pixel.x} y={pixel.y} width={1} height={1} fill={colorOf(pixel)} />
          ))}
          <path d={centres.join('')} stroke="var(--muted)" stroke-width={0.15} stroke-linecap="round" />
          <path
            class="curve"
            d={faults.map(({ x, y }) => `M${x} ${y}m.1 .1h.8v.8h-.8Z`).join('')}
            stroke="var(--orange)"
          />
        </Drawing>
        <PixelGrid size={SCREEN} />
        <Outline loops={[corners]} />
        {corners.map((corner, k) => (
          <Label at={corner}>{'abc'[k]}</Label>
        ))}
      </Stage>
    </div>
  );
}

export default defineCodeExercise<Inputs, Pixel[]>({
  id: 'rasterise-a-triangle',
  title: 'Rasterise a triangle',
  description:
    'A function to edit, and a triangle on a small grid of pixels. The pixels that your code returns are coloured by ' +
    'their weights, beside the right ones. Missing and extra pixels are framed.',
  code,
  starter,
  name: 'rasterise',
  cases: () => [...Array.from({ length: 6 }, (_, seed) => seeded(seed + 1, seed < 3)), ...EDGE_CASES.map(cornersOf)],
  result: {
    expected: 'a list of pixels on the screen, each with a whole x and y and three weights',
    schema: listOf(
      v.object({ x: integerFrom(0, SCREEN.width - 1), y: integerFrom(0, SCREEN.height - 1), weights: threeOf(NUMBER) }),
      500,
    ),
  },
  judge(corners, pixels) {
    const right = covered(corners);
    const [missing, extra] = [without(right, pixels).at(0), without(pixels, right).at(0)];
    if (missing) return `You leave out pixel ${nameOf(missing)}, but its centre is ${placeOf(missing, corners, true)}.`;
    if (extra) return `You draw pixel ${nameOf(extra)}, but its centre is ${placeOf(extra, corners, false)}.`;
    if (pixels.length > right.length)
      return `You list ${pixels.length} pixels for ${right.length}, so some are drawn twice.`;
    for (const { weights, ...place } of right) {
      const given = pixels.find((pixel) => samePoint(pixel, place))!.weights;
      if (weights.some((weight, k) => Math.abs(weight - given[k]) > TOLERANCE))
        return `Pixel ${nameOf(place)} has the weights (${show(given)}), and should have (${show(weights)}).`;
    }
    return null;
  },
  View({ inputs: corners, result }) {
    const right = covered(corners);
    const [missing, extra] = result ? [without(right, result), without(result, right)] : [[], []];
    return (
      <>
        <div class="panels abreast">
          <Pixels title="Your pixels" corners={corners} pixels={result ?? []} faults={[...missing, ...extra]} />
          <Pixels title="The right ones" corners={corners} pixels={right} faults={[]} />
        </div>
        <Readouts>
          {Object.entries({ Missing: missing, Extra: extra }).map(([label, { length }]) => (
            <Readout label={label} color={length > 0 ? 'orange' : 'muted'} glyph="frame">
              {result ? length : '–'}
            </Readout>
          ))}
        </Readouts>
      </>
    );
  },
});
