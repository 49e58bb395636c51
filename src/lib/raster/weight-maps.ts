import { checkInteger } from '../checks.ts';
import type { Vec2 } from '../geometry/index.ts';
import { checkPoint, checkSize, createImage } from './image.ts';
import type { NewImage, RgbaImage, Size } from './image.ts';
import { forEachPixel } from './spans.ts';

/** Turns weights that add up to 1 into bytes. */
export type Rounding = (weights: readonly number[]) => number[];

/** A map this size takes 16 MB, and about a second to make. */
const LONGEST_MAP_SIDE = 2048;

// #region round
/** Whole numbers that add up to exactly 255. */
export function roundTogether(weights: readonly number[]): number[] {
  const bytes = weights.map((weight) => Math.floor(255 * weight));
  const lost = weights.map((weight, k) => 255 * weight - bytes[k]);
  let spare = 255 - bytes.reduce((sum, byte) => sum + byte);
  // What is left goes to those that lost most.
  for (; spare > 0; spare--) {
    const k = lost.indexOf(Math.max(...lost));
    bytes[k]++;
    lost[k]--;
  }
  return bytes;
}
// #endregion

function checkMapSize(size: Size): void {
  checkSize('size', size);
  checkInteger('size.width', size.width, 1, LONGEST_MAP_SIDE);
  checkInteger('size.height', size.height, 1, LONGEST_MAP_SIDE);
}

export function bakeTriangle(size: Size, corners: readonly Vec2[], round: Rounding): NewImage {
  const map = createImage(size.width, size.height);
  forEachPixel(map, corners, (x, y, a, b, c) => {
    const at = 4 * (y * map.width + x);
    map.data.set(round([Math.max(0, a), Math.max(0, b), Math.max(0, c)]), at);
    map.data[at + 3] = 255;
  });
  return map;
}

/** With the fourth weight in alpha, where a canvas would spoil the rest. */
export function bakeQuad({ width, height }: Size): NewImage {
  const map = createImage(width, height);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [u, v] = [(x + 0.5) / width, (y + 0.5) / height];
      const weights = [(1 - u) * (1 - v), u * (1 - v), u * v, (1 - u) * v];
      map.data.set(roundTogether(weights), 4 * (y * width + x));
    }
  }
  return map;
}

/**
 * A picture of a triangle's weights, for `paletteMap`: red is `a`'s, green `b`'s and blue `c`'s.
 * Inside, they add up to exactly 255. Outside, it is transparent. Its sides go up to 2,048.
 */
export function triangleWeights(
  size: { width: number; height: number },
  a: Vec2,
  b: Vec2,
  c: Vec2,
): RgbaImage {
  checkMapSize(size);
  checkPoint('a', a);
  checkPoint('b', b);
  checkPoint('c', c);
  return bakeTriangle(size, [a, b, c], roundTogether);
}

/**
 * A picture of a rectangle's four weights, for `paletteMap`, clockwise from the top left. The
 * fourth is what red, green and blue leave of 255, so the picture is opaque and survives a canvas.
 * Its sides go up to 2,048.
 */
export function quadWeights(size: { width: number; height: number }): RgbaImage {
  checkMapSize(size);
  const map = bakeQuad(size);
  for (let at = 3; at < map.data.length; at += 4) map.data[at] = 255;
  return map;
}
