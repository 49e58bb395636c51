import * as v from 'valibot';
import { clamp, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRamp, fillTriangle, paletteMap } from '../../../lib/raster/index.ts';
import type { ColorSpace, ColorVertex, Rgb, RgbaImage } from '../../../lib/raster/index.ts';
import { createImage, type NewImage, type Size } from '../../../lib/raster/internal.ts';
import { numberFrom } from '../../kit/state/fields.ts';

export type Three<Item> = [Item, Item, Item];

export function pointIn({ width, height }: Size): v.GenericSchema<unknown, Vec2> {
  return v.object({ x: numberFrom(0, width), y: numberFrom(0, height) });
}

export function threeOf<Item>(item: v.GenericSchema<unknown, Item>): v.GenericSchema<unknown, Three<Item>> {
  return v.tuple([item, item, item]);
}

export const HUES = threeOf(numberFrom(0, 360));
/** The post's yellow, green and purple. */
export const POST_HUES: Three<number> = [50, 135, 280];

export const PANEL = { width: 160, height: 140 };
export const PANEL_CORNERS: Three<Vec2> = [
  { x: 77.3, y: 12.4 },
  { x: 10.2, y: 127.1 },
  { x: 149.7, y: 121.6 },
];

export function snap({ x, y }: Vec2, step: number): Vec2 {
  return { x: Math.round(x / step) * step, y: Math.round(y / step) * step };
}

/** The colour of a hue, with its channels kept between two levels. */
export function hueColor(hue: number, least = 35, most = 235): Rgb {
  const channel = (turn: number): number =>
    Math.round(least + (most - least) * clamp(Math.abs(((hue / 60 + turn) % 6) - 3) - 1, 0, 1));
  return [channel(0), channel(4), channel(2)];
}

export function colored(corners: readonly Vec2[], colors: readonly Rgb[]): Three<ColorVertex> {
  return corners.map((corner, k): ColorVertex => ({ ...corner, color: [...colors[k], 255] })) as Three<ColorVertex>;
}

export function directGradient(size: Size, corners: Three<Vec2>, colors: readonly Rgb[], space?: ColorSpace): NewImage {
  const image = createImage(size.width, size.height);
  fillTriangle(image, ...colored(corners, colors), { space });
  return image;
}

export function tableGradient(weights: RgbaImage, colors: readonly Rgb[]): NewImage {
  const image = createImage(weights.width, weights.height);
  paletteMap(image, weights, colors.map(createRamp));
  return image;
}

export function paintPixels(
  { width, height }: Size,
  colorAt: (x: number, y: number) => readonly number[] | null,
): NewImage {
  const image = createImage(width, height);
  for (let at = 0; at < width * height; at++) {
    const color = colorAt(at % width, Math.floor(at / width));
    if (!color) continue;
    for (let k = 0; k < 4; k++) image.data[4 * at + k] = color[k] ?? 255;
  }
  return image;
}

/** A copy with one channel of every pixel set to a level. Alpha is channel 3. */
export function withChannel(image: RgbaImage, channel: number, level: number): NewImage {
  const data = new Uint8ClampedArray(image.data);
  for (let at = channel; at < data.length; at += 4) data[at] = level;
  return { width: image.width, height: image.height, data };
}

export function copyOf(image: NewImage): NewImage {
  return { ...image, data: image.data.slice() };
}
