import type { Vec2 } from '../../geometry/index.ts';

/** Of the tiles that pass a test, all those that are nearest to a point as the crow flies. */
export function nearestTiles(
  { width, height }: { width: number; height: number },
  center: Vec2,
  passes: (tile: number) => boolean,
): Vec2[] {
  let nearest: Vec2[] = [];
  let least = Infinity;
  // Square rings, until a ring's closest tile is farther than the best so far.
  for (let ring = 0; ring ** 2 <= least && ring < Math.max(width, height); ring++) {
    for (
      let y = Math.max(0, center.y - ring);
      y <= Math.min(height - 1, center.y + ring);
      y++
    ) {
      const stride = Math.abs(y - center.y) === ring ? 1 : 2 * ring;
      for (let x = center.x - ring; x <= center.x + ring; x += stride) {
        const squared = (x - center.x) ** 2 + (y - center.y) ** 2;
        if (x < 0 || x >= width || squared > least || !passes(y * width + x)) continue;
        if (squared < least) [nearest, least] = [[], squared];
        nearest.push({ x, y });
      }
    }
  }
  return nearest;
}
