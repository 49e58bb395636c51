import * as v from 'valibot';
import { dot, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRandom } from '../../../lib/random/index.ts';
import {
  createImage,
  forEachPixel,
  nearestTexel,
  pixelAt,
  withPerspective,
  type NewImage,
} from '../../../lib/raster/internal.ts';
import { Readout, Readouts } from '../../kit/controls/Readout.tsx';
import { countOf, formatNumber, round } from '../../kit/format.ts';
import { Label } from '../../kit/stage/Label.tsx';
import { CORNER_COLORS } from '../../raster/art/Corners.tsx';
import { Outline, Screen } from '../../raster/art/Screen.tsx';
import { testCard } from '../../raster/world/sprites.ts';
import { defineCodeExercise } from '../define-code-exercise.tsx';
import { listOf, NUMBER } from '../result-schemas.ts';
import * as starter from './texture-in-perspective.cell.ts';
import code from './texture-in-perspective.cell.ts?cell';

type Corner = Vec2 & { u: number; v: number; depth: number };
type Texel = { column: number; row: number };
type Inputs = [pixels: number[][], corners: Corner[], size: number];

const SCREEN = { width: 64, height: 64 };
/** The orange of a fault, for a texel that the texture does not have. */
const NO_TEXEL = [240, 130, 30, 255];
/** A place this near to the line between two texels may go to either. */
const TIE = 1e-6;

/** The depths of the three corners. The first few triangles face the camera, so only the texel's size matters. */
const DEPTHS = [
  [1, 1, 1],
  [1, 1, 1],
  [4, 4, 4],
  [3, 1, 1],
  [1, 3, 3],
  [1, 1, 4],
  [1, 2, 3],
  [5, 2, 3],
  [0.2, 0.5, 0.3],
  [300, 100, 200],
  [10, 11, 10],
  [8, 1, 1],
];
/** The texture's corners, as u and v. */
const SQUARE = [
  [1, 0],
  [1, 1],
  [0, 1],
  [0, 0],
];

function sceneOf(depths: readonly number[], seed: number): Inputs {
  const random = createRandom(seed);
  const corners = [
    [52, 8],
    [52, 51],
    [4, 51],
  ].map(([x, y], k): Corner => {
    const [across, down] = SQUARE[(seed + k) % 4];
    return { x: x + 7 * random(), y: y + 4 * random(), u: across, v: down, depth: depths[k] };
  });
  const pixels: number[][] = [];
  forEachPixel(SCREEN, corners, (_x, _y, ...weights) => pixels.push(weights));
  return [pixels, corners, seed % 2 ? 6 : 8];
}

function placeOf(weights: readonly number[], corners: readonly Corner[]): number[] {
  const [us, vs, depths] = (['u', 'v', 'depth'] as const).map((field) => corners.map((corner) => corner[field]));
  const onSurface = withPerspective(weights, depths);
  return [dot(onSurface, us), dot(onSurface, vs)];
}

function rightTexels([pixels, corners, size]: Inputs): Texel[] {
  return pixels.map((weights) => {
    const [column, row] = placeOf(weights, corners).map((share) => nearestTexel(share, size));
    return { column, row };
  });
}

/** The indices of the pixels that read a wrong texel, or none. */
function wrongIn([pixels, corners, size]: Inputs, texels: readonly Texel[]): number[] {
  return [...pixels.keys()].filter((at) => {
    const given = [texels.at(at)?.column, texels.at(at)?.row];
    return placeOf(pixels[at], corners).some((share, k) =>
      [-TIE, TIE].every((slack) => nearestTexel(share + slack, size) !== given[k]),
    );
  });
}

function paintTexels([, corners, size]: Inputs, texels: readonly Texel[]): NewImage {
  const [image, card] = [createImage(SCREEN.width, SCREEN.height), testCard(size)];
  const isOnCard = (at: number): boolean => Number.isInteger(at) && at >= 0 && at < size;
  let next = 0;
  forEachPixel(SCREEN, corners, (x, y) => {
    const texel = texels.at(next++);
    if (!texel) return;
    const color = isOnCard(texel.column) && isOnCard(texel.row) ? pixelAt(card, texel.column, texel.row) : NO_TEXEL;
    image.data.set(color, 4 * (y * SCREEN.width + x));
  });
  return image;
}

const show = ({ column, row }: Texel): string => `(${round(column)}, ${round(row)})`;

export default defineCodeExercise<Inputs, Texel[]>({
  id: 'texture-in-perspective',
  title: 'Texture a triangle in perspective',
  description:
    'A function to edit, and half of a chequered card on a triangle whose corners are at different depths. It shows ' +
    'the texels that your code picks beside the right ones.',
  code,
  starter,
  name: 'texelsOf',
  cases: () => DEPTHS.map(sceneOf),
  result: {
    expected: 'a list of texels, each with a column and a row',
    schema: listOf(v.object({ column: NUMBER, row: NUMBER })),
  },
  judge(inputs, texels) {
    const { length } = inputs[0];
    if (texels.length !== length)
      return `There are ${formatNumber(length)} pixels, but you give ${countOf(texels.length, 'texel')}.`;
    const wrong = wrongIn(inputs, texels);
    if (wrong.length === 0) return null;
    const at = wrong[Math.floor(wrong.length / 2)];
    const example = `(${inputs[0][at].map((weight) => formatNumber(weight, 2)).join(', ')})`;
    return `The pixel with weights ${example} should read column and row ${show(rightTexels(inputs)[at])}, not ${show(texels[at])}.`;
  },
  View({ inputs, result }) {
    const [pixels, corners, size] = inputs;
    const wrong = result && wrongIn(inputs, result).length;
    return (
      <>
        <div class="panels abreast">
          {Object.entries({ 'Your texels': result ?? [], 'The right ones': rightTexels(inputs) }).map(
            ([title, texels]) => (
              <Screen pixels={paintTexels(inputs, texels)} title={title} label={title}>
                <Outline loops={[corners]} />
                {corners.map((corner, k) => (
                  <Label at={corner} dy={k ? 11 : -11} anchor={k < 2 ? 'end' : 'start'} color={CORNER_COLORS[k]}>
                    depth {corner.depth}
                  </Label>
                ))}
              </Screen>
            ),
          )}
        </div>
        <Readouts>
          <Readout label="Texture">
            {size} × {size}
          </Readout>
          <Readout label="Wrong pixels" color={wrong ? 'orange' : 'muted'}>
            {wrong === undefined ? '–' : `${formatNumber(wrong)} of ${formatNumber(pixels.length)}`}
          </Readout>
        </Readouts>
      </>
    );
  },
});
