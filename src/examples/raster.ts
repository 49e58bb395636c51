// #region gradients
import {
  createRampCache,
  fillTriangle,
  paletteMap,
  triangleWeights,
} from 'moving-parts/raster';

// Units are pixels, and y points down. In a page, use
// context.createImageData, and putImageData to show it.
const size = { width: 32, height: 32 };
const data = new Uint8ClampedArray(4 * 32 * 32);
export const tile = { ...size, data };

// Any triangle, in any colours.
fillTriangle(
  tile,
  { x: 0, y: 0, color: [255, 0, 0, 255] },
  { x: 32, y: 0, color: [0, 255, 0, 255] },
  { x: 0, y: 32, color: [0, 0, 255, 255] },
);

// One shape, many times: bake it once, and keep the ramps.
const weights = triangleWeights(
  size,
  { x: 32, y: 32 },
  { x: 32, y: 0 },
  { x: 0, y: 32 },
);
const ramps = createRampCache();
const grass = ramps.get([90, 160, 70]);
const shadedGrass = ramps.get([90, 160, 70], 128);
const sand = ramps.get([230, 210, 150]);
paletteMap(tile, weights, [grass, shadedGrass, sand]);
// #endregion

// #region textures
import { addNoise, textureTriangle } from 'moving-parts/raster';

// Units are pixels, y points down, and angles run clockwise.
export const layer = {
  width: 64,
  height: 64,
  data: new Uint8ClampedArray(4 * 64 * 64),
};

// A 32 × 32 image, tile, given a quarter turn. u and v run
// from 0 to 1, from one outer edge to the other.
const a = { x: 48, y: 16, u: 0, v: 0 };
const b = { x: 48, y: 48, u: 1, v: 0 };
const c = { x: 16, y: 48, u: 1, v: 1 };
const d = { x: 16, y: 16, u: 0, v: 1 };
textureTriangle(layer, tile, a, b, c);
textureTriangle(layer, tile, c, d, a);

// With the sprite's place and angle, the noise sticks to it.
addNoise(layer, {
  seed: 1,
  amount: 8,
  origin: { x: 32, y: 32 },
  angle: Math.PI / 2,
});
// #endregion
