import { expect, test } from 'vitest';
import { image } from '../../src/examples/raster.ts';
import { pixelAt } from '../../src/lib/raster/internal.ts';

test('each of the three triangles starts in its first corner’s colour, and the gaps stay clear', () => {
  for (const [x, color] of [
    [0, [255, 0, 0, 255]],
    [32, [90, 160, 70, 255]],
    [64, [255, 0, 0, 255]],
  ] as const) {
    pixelAt(image, x, 0).forEach((level, k) => expect(Math.abs(level - color[k])).toBeLessThanOrEqual(12));
    expect(pixelAt(image, x + 30, 30)).toEqual([0, 0, 0, 0]);
  }
});
