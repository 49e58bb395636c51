import { expect, test } from 'vitest';
import { createRandom } from '../../../src/lib/random/index.ts';
import { addNoise, textureTriangle } from '../../../src/lib/raster/index.ts';
import { createImage, drawSquare, pixelAt } from '../../../src/lib/raster/internal.ts';
import { pixelsOf } from '../../support/raster.ts';

function painted(side, colorAt) {
  const image = createImage(side, side);
  pixelsOf(image).forEach(([x, y], at) => image.data.set(colorAt(x, y), 4 * at));
  return image;
}
const turned = (image) => painted(image.width, (x, y) => pixelAt(image, y, image.width - 1 - x));
const squareOf = (side, angle = 0) => ({ center: { x: side / 2, y: side / 2 }, side, angle });
const grey = (side) => painted(side, () => [100, 110, 120, 255]);

test.each(['nearest', 'bilinear'] as const)('with the %s filter, every texel survives every quarter turn', (filter) => {
  const random = createRandom(2);
  for (const side of [1, 7, 64]) {
    const texture = painted(side, () => [255 * random(), 255 * random(), 255 * random(), 255]);
    let expected = texture;
    for (let turns = 0; turns < 5; turns++, expected = turned(expected)) {
      const image = createImage(side, side);
      drawSquare(image, texture, squareOf(side, (turns * Math.PI) / 2), { filter });
      expect(image.data.join()).toBe(expected.data.join());
    }
  }
});

test('a texture repeats or clamps, on both sides of zero', () => {
  const texture = painted(2, (x) => [x, 0, 0, 255]);
  const row = (wrap) => {
    const image = createImage(6, 6);
    drawSquare(image, texture, { ...squareOf(6), from: { x: -1, y: 0 }, to: { x: 2, y: 1 } }, { wrap });
    return [0, 1, 2, 3, 4, 5].map((x) => pixelAt(image, x, 0)[0]).join('');
  };
  expect([row('repeat'), row('clamp')]).toEqual(['010101', '000111']);
});

test('clear texels leave no fringe, and half-clear ones are laid on once, even along the diagonal', () => {
  const image = createImage(8, 8);
  drawSquare(
    image,
    painted(2, (x) => (x ? [0, 0, 0, 0] : [255, 200, 0, 255])),
    squareOf(8),
    { filter: 'bilinear' },
  );
  expect(pixelAt(image, 3, 3)).toEqual([255, 200, 0, 159]);
  const ground = grey(8);
  drawSquare(
    ground,
    painted(1, () => [200, 10, 20, 51]),
    squareOf(8),
  );
  expect(ground).toEqual(painted(8, () => [120, 90, 100, 255]));
});

test('an image can be its own texture', () => {
  const image = painted(8, (x, y) => [x, y, 0, 255]);
  const expected = turned(image);
  textureTriangle(image, image, { x: 8, y: 0, u: 0, v: 0 }, { x: 8, y: 24, u: 3, v: 0 }, { x: -16, y: 0, u: 0, v: 3 });
  expect(image).toEqual(expected);
});

function noisy(side, options) {
  const image = grey(side);
  addNoise(image, { seed: 5, amount: 8, ...options });
  return image;
}

test('noise is grey, even over its range, unrelated between neighbours, and set by its seed', () => {
  const image = noisy(96, {});
  const pixels = pixelsOf(image).map(([x, y]) => pixelAt(image, x, y));
  expect(pixels.every(([r, g, b, a]) => g === r + 10 && b === r + 20 && a === 255)).toBe(true);
  const nearNinth = (matches) =>
    expect(Math.abs(pixels.filter(matches).length / pixels.length - 1 / 9)).toBeLessThan(0.015);
  for (let added = 0; added <= 8; added++) nearNinth(([red]) => red === 100 + added);
  for (const gap of [1, 96, 97]) nearNinth(([red], at) => red === pixels.at(at - gap)[0]);
  const other = noisy(96, { seed: 6 });
  nearNinth(([red], at) => red === other.data[4 * at]);
  expect(noisy(96, {}).data.join()).toBe(image.data.join());
});

test('noise moves and turns with its sprite, skips clear pixels and stops at white', () => {
  const still = noisy(16, {});
  expect(noisy(16, { origin: { x: 16, y: 0 }, angle: Math.PI / 2 })).toEqual(turned(still));
  expect(pixelAt(noisy(16, { origin: { x: 3, y: 2 }, amount: 99 }), 8, 8)).toEqual(
    pixelAt(noisy(16, { amount: 99 }), 5, 6),
  );
  const make = () => painted(4, (x) => (x < 2 ? [0, 0, 0, 0] : [255, 255, 255, 9]));
  const image = make();
  addNoise(image, { seed: 1, amount: 200 });
  expect(image).toEqual(make());
});

test('bad input is refused by name', () => {
  const [image, corner] = [grey(2), { x: 0, y: 0, u: 0, v: 0 }];
  expect(() => textureTriangle(image, image, corner, { ...corner, v: NaN }, corner)).toThrow(/^b.v/);
  expect(() => textureTriangle(image, null, corner, corner, corner)).toThrow(/^texture must/);
  expect(() => noisy(2, { seed: 0.5 })).toThrow(/^options.seed/);
  expect(() => noisy(2, { grain: 0 })).toThrow(/^options.grain/);
});
