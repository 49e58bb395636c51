import { checkInteger, checkNumber, checkObject, hasTag, isArray, refuse } from '../checks.ts';
import { FAR } from './effect.ts';
import type { Layer } from './pool.ts';
import { maskOf, SPRITE_SIDE, type Picture } from './sprites.ts';

/** A particle at (px, py) is drawn at (x + scale × px, y + scale × py). */
export type Camera = {
  /** The default is 0. */
  x?: number;
  /** The default is 0. */
  y?: number;
  /** The default is 1. */
  scale?: number;
};

export function readView(layers: readonly Layer[], camera: Camera): Required<Camera> {
  if (!isArray(layers)) refuse('layers', 'the layers of a running effect', layers);
  checkObject('camera', camera);
  const { x = 0, y = 0, scale = 1 } = camera;
  checkNumber('camera.x', x, -FAR, FAR);
  checkNumber('camera.y', y, -FAR, FAR);
  checkNumber('camera.scale', scale, 1e-9, FAR);
  return { x, y, scale };
}

/** Paints particles into one bitmap, over what it holds. It takes that as opaque, and leaves its alpha alone. */
export function drawBitmap(
  picture: Picture,
  layers: readonly Layer[],
  camera: Camera = {},
): void {
  checkObject('picture', picture);
  const { width, height, data } = picture;
  checkInteger('picture.width', width, 0, 2 ** 15);
  checkInteger('picture.height', height, 0, 2 ** 15);
  if (!hasTag(data, 'Uint8ClampedArray') || data.length !== 4 * width * height)
    refuse('picture.data', `a Uint8ClampedArray of ${4 * width * height} bytes`, data);
  const view = readView(layers, camera);

  for (const layer of layers) {
    const mask = maskOf(layer.sprite);
    const hiding = Number(layer.blend === 'cover');
    for (let index = 0; index < layer.count; index++) {
      const [x, y] = [
        view.x + view.scale * layer.x[index],
        view.y + view.scale * layer.y[index],
      ];
      const radius = (view.scale * layer.size[index]) / 2;
      const alpha = layer.alpha[index];
      if (radius === 0 || alpha === 0) continue;
      const color = layer.color[index];
      const [red, green, blue] = [color >> 16, (color >> 8) & 255, color & 255];
      const cos = (Math.cos(layer.angle[index]) * SPRITE_SIDE) / 2 / radius;
      const sin = (Math.sin(layer.angle[index]) * SPRITE_SIDE) / 2 / radius;
      const bottom = Math.min(height - 1, Math.floor(y + radius - 0.5));
      for (let row = Math.max(0, Math.ceil(y - radius - 0.5)); row <= bottom; row++) {
        const dy = row + 0.5 - y;
        // Every sprite fits a disc, whichever way it has turned.
        const half = Math.sqrt(Math.max(0, radius * radius - dy * dy)) * 0.999;
        const right = Math.min(width - 1, Math.floor(x + half - 0.5));
        // #region pixels
        for (let column = Math.max(0, Math.ceil(x - half - 0.5)); column <= right; column++) {
          // Turn the pixel back into the sprite, to see how solid it is.
          const dx = column + 0.5 - x;
          const u = (SPRITE_SIDE / 2 + dx * cos + dy * sin) | 0;
          const v = (SPRITE_SIDE / 2 + dy * cos - dx * sin) | 0;
          const cover = alpha * (mask[v * SPRITE_SIDE + u] ?? 0);
          // Light adds to what is behind. Smoke hides some of it too.
          const behind = 1 - hiding * cover;
          const at = 4 * (row * width + column);
          data[at] = data[at] * behind + red * cover;
          data[at + 1] = data[at + 1] * behind + green * cover;
          data[at + 2] = data[at + 2] * behind + blue * cover;
        }
        // #endregion
      }
    }
  }
}
