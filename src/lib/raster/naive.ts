// The ways that go wrong, kept so that the articles can show how.
import { createImage, type NewImage, type RgbaImage } from './image.ts';
import { unpack, type Ramp } from './ramps.ts';

/** These add up to 254, 255 or 256. */
export function roundEach(weights: readonly number[]): number[] {
  return weights.map((weight) => Math.round(255 * weight));
}

/** What comes back from a store that keeps each channel multiplied by alpha, in one byte. */
export function throughPremultiplied({ width, height, data }: RgbaImage): NewImage {
  const read = createImage(width, height);
  for (let at = 0; at < data.length; at++) {
    const alpha = data[at | 3];
    const stored = Math.round((data[at] * alpha) / 255);
    read.data[at] = at % 4 === 3 ? alpha : alpha && Math.round((stored * 255) / alpha);
  }
  return read;
}

/** A palette map that takes its fourth weight from alpha. */
export function mapFourChannels(weights: RgbaImage, ramps: readonly Ramp[]): NewImage {
  const image = createImage(weights.width, weights.height);
  for (let at = 0; at < image.data.length; at += 4) {
    const sum = ramps.reduce((total, ramp, k) => total + ramp[weights.data[at + k]], 0);
    image.data.set([...unpack(sum), 255], at);
  }
  return image;
}

/** The coordinate that a correct sampler needs, to act as one that scales by width − 1. */
export function scaleByOneLess(u: number, width: number): number {
  return (u * (width - 1)) / width;
}
