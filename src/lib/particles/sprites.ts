import { checkChoice, checkInteger } from '../checks.ts';
import { clamp } from '../geometry/index.ts';
import { SPRITES, type Sprite } from './effect.ts';

/** Pixels as an `ImageData` holds them. */
export type Picture = {
  /** In pixels. */
  width: number;
  /** In pixels. */
  height: number;
  /** Red, green, blue and alpha for each, in rows from the top. */
  data: Uint8ClampedArray;
};

export const SPRITE_SIDE = 64;

/** Opacity at a point of the unit disc. */
const SHAPES: Record<Sprite, (x: number, y: number, out: number, turn: number) => number> = {
  glow: (_x, _y, out) => (1 - out * out) ** 2,
  puff: (x, y, out, turn) =>
    (1 - out / (0.86 + 0.08 * Math.sin(3 * turn) + 0.06 * Math.sin(5 * turn + 1))) *
    (1.7 + 0.45 * Math.sin(6 * x + 1) * Math.sin(5 * y)),
  spark: (x, y, out) => (1 - out) * (2 + x) * Math.exp(-90 * y * y),
  star: (_x, _y, out, turn) => 9 * (0.62 + 0.33 * Math.cos(5 * turn) - out),
};

const masks = new Map<Sprite, Float32Array>();

export function maskOf(sprite: Sprite): Float32Array {
  let mask = masks.get(sprite);
  if (mask) return mask;
  const centred = (pixel: number): number => (2 * pixel + 1) / SPRITE_SIDE - 1;
  mask = Float32Array.from({ length: SPRITE_SIDE ** 2 }, (_, at) => {
    const [x, y] = [centred(at % SPRITE_SIDE), centred(Math.floor(at / SPRITE_SIDE))];
    const out = Math.hypot(x, y);
    return out < 1 ? clamp(SHAPES[sprite](x, y, out, Math.atan2(y, x)), 0, 1) : 0;
  });
  masks.set(sprite, mask);
  return mask;
}

/** A sprite's 64 × 64 pixels in one colour, given as 0xrrggbb, to put on a canvas or in an atlas. */
export function spritePicture(sprite: Sprite, color: number): Picture {
  checkChoice('sprite', sprite, SPRITES);
  checkInteger('color', color, 0, 0xffffff);
  const data = new Uint8ClampedArray(4 * SPRITE_SIDE ** 2);
  maskOf(sprite).forEach((opacity, at) =>
    data.set([color >> 16, (color >> 8) & 255, color & 255, 255 * opacity], 4 * at),
  );
  return { width: SPRITE_SIDE, height: SPRITE_SIDE, data };
}
