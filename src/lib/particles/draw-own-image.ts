import type { Layer } from './pool.ts';
import type { Picture } from './sprites.ts';

/** Unlike a built-in sprite, a game's picture has colours of its own, and may fill a whole rectangle. */
export function drawOwnImage(
  { width, height, data }: Picture,
  layer: Layer,
  index: number,
  view: { x: number; y: number; scale: number },
  image: Picture,
): void {
  const x = view.x + view.scale * layer.x[index];
  const y = view.y + view.scale * layer.y[index];
  const zoom = (view.scale * layer.size[index]) / image.width;
  const [cos, sin] = [Math.cos(layer.angle[index]), Math.sin(layer.angle[index])];
  const across = (zoom * (Math.abs(cos) * image.width + Math.abs(sin) * image.height)) / 2;
  const down = (zoom * (Math.abs(sin) * image.width + Math.abs(cos) * image.height)) / 2;
  const tint = [16, 8, 0].map((shift) => ((layer.color[index] >> shift) & 255) / 255);
  const [right, bottom] = [Math.min(width, x + across), Math.min(height, y + down)];
  for (let row = Math.max(0, Math.floor(y - down)); row < bottom; row++) {
    for (let column = Math.max(0, Math.floor(x - across)); column < right; column++) {
      const dx = (column + 0.5 - x) / zoom;
      const dy = (row + 0.5 - y) / zoom;
      const u = Math.floor(image.width / 2 + dx * cos + dy * sin);
      const v = Math.floor(image.height / 2 + dy * cos - dx * sin);
      if (!(u >= 0 && v >= 0 && u < image.width && v < image.height)) continue;
      const from = 4 * (v * image.width + u);
      const to = 4 * (row * width + column);
      const cover = (layer.alpha[index] * image.data[from + 3]) / 255;
      const behind = layer.blend === 'cover' ? 1 - cover : 1;
      for (let channel = 0; channel < 3; channel++)
        data[to + channel] =
          data[to + channel] * behind + image.data[from + channel] * tint[channel] * cover;
    }
  }
}
