import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createImage, forEachPixel, type NewImage } from '../../../lib/raster/internal.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction } from '../../kit/cell/reader-function.ts';

export const SIZE = { width: 144, height: 120 };

export function drive(exports: CellExports, corners: Vec2[]): NewImage {
  const pixel = readerFunction<number[], number[]>(exports, 'pixel', {
    expected: 'an array of three numbers',
    accepts: (result): result is number[] =>
      Array.isArray(result) && result.length === 3 && [0, 1, 2].every((k) => Number.isFinite(result[k])),
  });
  const image = createImage(SIZE.width, SIZE.height);
  forEachPixel(image, corners, (x, y, a, b, c) =>
    image.data.set([...pixel(a, b, c, x, y), 255], 4 * (y * SIZE.width + x)),
  );
  return image;
}
