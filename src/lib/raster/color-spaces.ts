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

/** Finer than the gap between any two levels, so that a step holds at most one change of level. */
const LIGHT_STEPS = 4096;

/** A power for each channel of each pixel is slow. This gives the same whole level from tables. */
function tabulateLevels(): (light: number) => number {
  const levels = Uint8Array.from(
    { length: LIGHT_STEPS },
    (_, step) => toLevel(step / LIGHT_STEPS) + 0.5,
  );
  const nextLevelAt = Float64Array.from({ length: 256 }, (_, level) => toLight(level + 0.5));
  return (light) => {
    if (light <= 0) return 0;
    if (light >= 1) return 255;
    const level = levels[(light * LIGHT_STEPS) | 0];
    return light < nextLevelAt[level] ? level : level + 1;
  };
}
let tabulated: ((light: number) => number) | undefined;

type Space = {
  enter: (color: Rgb) => Triple;
  /** Writes a mix into the first three bytes of a pixel, clipped to what they can hold. */
  leave: (data: Uint8ClampedArray, at: number, a: number, b: number, c: number) => void;
};

function writeLight(
  data: Uint8ClampedArray,
  at: number,
  r: number,
  g: number,
  b: number,
): void {
  const levelOf = (tabulated ??= tabulateLevels());
  data[at] = levelOf(r);
  data[at + 1] = levelOf(g);
  data[at + 2] = levelOf(b);
}

const writeConeRoots: Space['leave'] = (data, at, long, medium, short) => {
  const l = long * long * long;
  const m = medium * medium * medium;
  const s = short * short * short;
  writeLight(
    data,
    at,
    4.0767416621 * l - 3.3077115913 * m + 0.2309699292 * s,
    -1.2684380046 * l + 2.6097574011 * m - 0.3413193965 * s,
    -0.0041960863 * l - 0.7034186147 * m + 1.707614701 * s,
  );
};

/** The spaces that a colour must be converted to. */
export const SPACES: Record<Exclude<ColorSpace, 'srgb'>, Space> = {
  linear: { enter: ([r, g, b]) => [toLight(r), toLight(g), toLight(b)], leave: writeLight },
  oklab: { enter: toConeRoots, leave: writeConeRoots },
};
