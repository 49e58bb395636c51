import { expect, test } from 'vitest';
import { layer, tile } from '../../src/examples/raster.ts';
import { pixelAt } from '../../src/lib/raster/internal.ts';
import { pixelsOf } from '../support/raster.ts';

test('the two triangles fill the tile, from red at one corner to grass at the other', () => {
  expect(pixelsOf(tile).every(([x, y]) => pixelAt(tile, x, y)[3] === 255)).toBe(true);
  expect(pixelAt(tile, 0, 0)).toEqual([247, 4, 4, 255]);
  expect(Math.abs(pixelAt(tile, 31, 31)[1] - 160)).toBeLessThan(3);
});

test('the layer holds the tile turned clockwise, up to 8 levels lighter, and nothing else', () => {
  const added = pixelsOf(tile).map(([x, y]) => pixelAt(layer, 47 - y, 16 + x)[1] - pixelAt(tile, x, y)[1]);
  expect([Math.min(...added), Math.max(...added)]).toEqual([0, 8]);
  expect(pixelsOf(layer).filter(([x, y]) => pixelAt(layer, x, y)[3])).toHaveLength(32 * 32);
});
