import type { Vec2 } from '../../../lib/geometry/index.ts';

/** A route's two ends, and the tiles where it turns. */
export function cornersOf(tiles: readonly Vec2[]): Vec2[] {
  return tiles.filter(({ x, y }, index) => {
    const [before, after] = [tiles[index - 1], tiles[index + 1]];
    return !before || !after || before.x + after.x !== 2 * x || before.y + after.y !== 2 * y;
  });
}
