import { lerp, type Vec2 } from '../geometry/index.ts';
import type { TileMap } from './tile-map.ts';

/** `size` is the brush's width in tiles. */
export type Stroke = { from: Vec2; to: Vec2; size: number; terrain: number };

/** The map after a round brush is drawn between two tiles, or the same map if no tile changes. */
export function paintStroke(map: TileMap, { from, to, size, terrain }: Stroke): TileMap {
  const { width, height } = map;
  const radius = size / 2;
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  let tiles = map.tiles;
  for (let step = 0; step <= steps; step++) {
    const point = lerp(from, to, step / steps);
    const [centerX, centerY] = [Math.round(point.x), Math.round(point.y)];
    const lastY = Math.min(height - 1, Math.floor(centerY + radius));
    for (let y = Math.max(0, Math.ceil(centerY - radius)); y <= lastY; y++) {
      const reach = Math.floor(Math.sqrt(radius ** 2 - (y - centerY) ** 2));
      for (
        let x = Math.max(0, centerX - reach);
        x <= Math.min(width - 1, centerX + reach);
        x++
      ) {
        if (tiles[y * width + x] === terrain) continue;
        if (tiles === map.tiles) tiles = tiles.slice();
        tiles[y * width + x] = terrain;
      }
    }
  }
  return tiles === map.tiles ? map : { ...map, tiles };
}
