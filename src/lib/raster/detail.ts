import type { Vec2 } from '../geometry/index.ts';
import type { RgbaImage } from './image.ts';

/** A square of brightness that tiles, where 1 changes nothing. */
export type Detail = { side: number; gains: Float32Array };

/** Multiplies a gradient by its corners' textures, mixed by the same map of weights that drew it. */
export function multiplyDetail(
  { width, height, data }: RgbaImage,
  weights: RgbaImage,
  details: readonly Detail[],
  at: Vec2,
): void {
  for (let y = Math.max(0, at.y); y < Math.min(height, at.y + weights.height); y++) {
    for (let x = Math.max(0, at.x); x < Math.min(width, at.x + weights.width); x++) {
      const from = 4 * ((y - at.y) * weights.width + x - at.x);
      if (weights.data[from + 3] === 0) continue;
      // #region detail
      let gain = 0;
      for (let k = 0; k < 3; k++) {
        const { side, gains } = details[k];
        const texel = gains[(y % side) * side + (x % side)];
        gain += (weights.data[from + k] / 255) * texel;
      }
      for (let k = 0; k < 3; k++) data[4 * (y * width + x) + k] *= gain;
      // #endregion
    }
  }
}
