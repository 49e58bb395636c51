import type { Rgb } from './image.ts';

/** Where colours are mixed: as stored, as amounts of light, or as the eye ranks them. */
export type ColorSpace = 'srgb' | 'linear' | 'oklab';

type Triple = readonly [number, number, number];

// #region linear
/** From a stored level, 0 to 255, to an amount of light, 0 to 1. */
function toLight(level: number): number {
  const s = level / 255;
  return s <= 0.04045 ? s / 12.92 : ((s + 0.055) / 1.055) ** 2.4;
}

function toLevel(light: number): number {
  if (light <= 0.0031308) return 255 * 12.92 * light;
  return 255 * (1.055 * light ** (1 / 2.4) - 0.055);
}
// #endregion

// The matrices are Björn Ottosson's, from "A perceptual color space for image processing".
// Oklab's last step is one more matrix, which cannot change a mix, so it is left out both ways.
function toConeRoots(color: Rgb): Triple {
  const [r, g, b] = color.map(toLight);
  return [
    Math.cbrt(0.4122214708 * r + 0.5363325363 * g + 0.0514459929 * b),
    Math.cbrt(0.2119034982 * r + 0.6806995451 * g + 0.1073969566 * b),
    Math.cbrt(0.0883024619 * r + 0.2817188376 * g + 0.6299787005 * b),
  ];
}

function fromConeRoots([long, medium, short]: Triple): Rgb {
  const [l, m, s] = [long * long * long, medium * medium * medium, short * short * short];
  return [
    toLevel(4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s),
    toLevel(-1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s),
    toLevel(-0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s),
  ];
}

/** `leave` may give a level outside 0 to 255, which the image then clips. */
export const SPACES: Record<
  ColorSpace,
  Record<'enter' | 'leave', (color: Triple) => Triple>
> = {
  srgb: { enter: (color) => color, leave: (color) => color },
  linear: {
    enter: ([r, g, b]) => [toLight(r), toLight(g), toLight(b)],
    leave: ([r, g, b]) => [toLevel(r), toLevel(g), toLevel(b)],
  },
  oklab: { enter: toConeRoots, leave: fromConeRoots },
};
