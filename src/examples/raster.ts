import {
  addNoise,
  createRampCache,
  fillTriangle,
  paletteMap,
  textureTriangle,
  triangleWeights,
} from 'moving-parts/raster';

// Units are pixels, and y points down. In a page, use
// context.createImageData, and putImageData to show it.
const blank = (width: number, height: number) => ({
  width,
  height,
  data: new Uint8ClampedArray(4 * width * height),
});
export const image = blank(96, 32);

// Any triangle, in any colours.
fillTriangle(
  image,
  { x: 0, y: 0, color: [255, 0, 0, 255] },
  { x: 32, y: 0, color: [0, 255, 0, 255] },
  { x: 0, y: 32, color: [0, 0, 255, 255] },
);

// One shape, many times: bake it once, and keep the ramps.
const tile = triangleWeights(
  { width: 32, height: 32 },
  { x: 0, y: 0 },
  { x: 32, y: 0 },
  { x: 0, y: 32 },
);
const ramps = createRampCache();
const sunlit = ramps.get([90, 160, 70]);
const shaded = ramps.get([90, 160, 70], 128);
const sand = ramps.get([230, 210, 150]);
paletteMap(image, tile, [sunlit, shaded, sand], {
  x: 32,
  y: 0,
});

// A texture. u and v run from 0 to 1, edge to edge.
textureTriangle(
  image,
  tile,
  { x: 64, y: 0, u: 0, v: 0 },
  { x: 96, y: 0, u: 1, v: 0 },
  { x: 64, y: 32, u: 0, v: 1 },
);

// Add a sprite's origin and angle to make the noise stick.
addNoise(image, { seed: 1, amount: 8 });
