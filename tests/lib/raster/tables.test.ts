import { expect, test } from 'vitest';
import {
  barycentric,
  createRamp,
  createRampCache,
  fillTriangle,
  paletteMap,
  quadWeights,
  triangleWeights,
} from '../../../src/lib/raster/index.ts';
import {
  bakeQuad,
  bakeTriangle,
  createImage,
  mapFourChannels,
  pixelAt,
  roundEach,
  throughPremultiplied,
} from '../../../src/lib/raster/internal.ts';
import { pixelsOf, seededTriangles } from '../../support/raster.ts';

const SIZE = { width: 32, height: 32 };
const WHITE = createRamp([255, 255, 255]);
const rampOf = ({ color }) => createRamp(color.slice(0, 3));
const sumOf = (pixel) => pixel[0] + pixel[1] + pixel[2];

test('weights add up to 255 on just the pixels that fillTriangle covers, and tables are within 2.5 levels', () => {
  let [worst, faults] = [0, 0];
  for (const corners of seededTriangles(500, 32)) {
    const weights = triangleWeights(SIZE, ...corners);
    const [image, covered] = [createImage(32, 32), createImage(32, 32)];
    paletteMap(image, weights, corners.map(rampOf));
    const [a, b, c] = corners.map((corner) => ({ ...corner, color: [0, 0, 0, 255] as const }));
    fillTriangle(covered, a, b, c);
    for (const [x, y] of pixelsOf(SIZE)) {
      const [pixel, cover] = [pixelAt(image, x, y), pixelAt(covered, x, y)[3]];
      if (sumOf(pixelAt(weights, x, y)) !== cover || pixel[3] !== cover) faults++;
      if (!cover) continue;
      const exact = barycentric({ x: x + 0.5, y: y + 0.5 }, ...corners);
      for (const k of [0, 1, 2])
        worst = Math.max(
          worst,
          Math.abs(pixel[k] - sumOf(corners.map(({ color }, corner) => color[k] * exact[corner]))),
        );
    }
  }
  expect(faults).toBe(0);
  expect(worst).toBeGreaterThan(1);
  expect(worst).toBeLessThan(1.5 + 2 / 3);
});

test('rounded one by one, about one pixel in eight reaches 256, and white turns nearly black', () => {
  const size = { width: 200, height: 200 };
  const weights = bakeTriangle(
    size,
    [
      { x: 3.1, y: 190.7 },
      { x: 197.3, y: 171.9 },
      { x: 88.6, y: 2.2 },
    ],
    roundEach,
  );
  const image = createImage(200, 200);
  paletteMap(image, weights, [WHITE, WHITE, WHITE]);
  const inside = pixelsOf(size).filter(([x, y]) => pixelAt(weights, x, y)[3]);
  const over = inside.filter(([x, y]) => sumOf(pixelAt(weights, x, y)) === 256);
  expect(over.length / inside.length).toBeCloseTo(1 / 8, 2);
  expect(new Set(over.map(([x, y]) => pixelAt(image, x, y).join()))).toEqual(new Set(['0,1,1,255']));
});

test('a quad is within 3 levels of bilinear, and survives premultiplying only with its fourth weight implied', () => {
  const weights = throughPremultiplied(quadWeights(SIZE));
  let worst = 0;
  for (const corners of seededTriangles(60, 8)) {
    const four = [...corners, { color: [255, 3, 128] }];
    const image = createImage(32, 32);
    paletteMap(image, weights, four.map(rampOf));
    expect(mapFourChannels(bakeQuad(SIZE), four.map(rampOf)).data.join()).toBe(image.data.join());
    for (const [x, y] of pixelsOf(SIZE)) {
      for (const k of [0, 1, 2]) {
        const along = (left, right) =>
          four[left].color[k] + ((x + 0.5) / 32) * (four[right].color[k] - four[left].color[k]);
        const exact = along(0, 1) + ((y + 0.5) / 32) * (along(3, 2) - along(0, 1));
        worst = Math.max(worst, Math.abs(pixelAt(image, x, y)[k] - exact));
      }
    }
  }
  expect(worst).toBeLessThan(3);
  const spoiled = mapFourChannels(throughPremultiplied(bakeQuad(SIZE)), [WHITE, WHITE, WHITE, WHITE]);
  expect(pixelAt(spoiled, 31, 0)).toEqual([0, 0, 0, 255]);
});

test('a map is clipped at every side of the image', () => {
  const weights = quadWeights({ width: 4, height: 4 });
  for (const [x, y] of [
    [-2, -3],
    [3, 2],
    [-4, 0],
    [0, 5],
    [1e15, -1e15],
  ]) {
    const image = createImage(5, 5);
    paletteMap(image, weights, [WHITE, WHITE, WHITE, WHITE], { x, y });
    expect(pixelsOf(image).filter(([px, py]) => pixelAt(image, px, py)[0] === 255)).toEqual(
      pixelsOf(image).filter(([px, py]) => px >= x && px < x + 4 && py >= y && py < y + 4),
    );
  }
});

test('the cache shares ramps, dims them by the light, and stays bounded', () => {
  const cache = createRampCache();
  expect(cache.get([200, 100, 50], 51)).toEqual(createRamp([40, 20, 10]));
  expect(cache.get([40, 20, 10])).toBe(cache.get([200, 100, 50], 51));
  for (let index = 0; index < 4200; index++) cache.get([index % 256, index >> 8, 0]);
  expect(cache.size).toBe(4096);
});

test('bad input is refused by name', () => {
  const [image, weights] = [createImage(2, 2), quadWeights(SIZE)];
  expect(() => paletteMap(image, weights, [WHITE, WHITE])).toThrow(/^ramps.length/);
  expect(() => paletteMap(image, weights, [WHITE, WHITE, new Uint32Array(3)])).toThrow(/^ramps\[2\]/);
  expect(() => paletteMap(image, weights, [WHITE, WHITE, WHITE], { x: 0.5, y: 0 })).toThrow(/^at.x/);
  expect(() => quadWeights({ width: 5000, height: 1 })).toThrow(/^size.width .* 2048/);
  expect(() => createRamp([0, NaN, 0])).toThrow(/^color\[1\]/);
  expect(() => createRampCache().get([0, 0, 0], 0.5)).toThrow(/^light/);
});
