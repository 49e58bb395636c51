import type { Vec2 } from '../../geometry/index.ts';
import { tileAt } from '../../maps/internal.ts';
import type { GridRules } from './grid-rules.ts';

/** The tiles of the largest area in which every step can also be taken back. */
export function largestRegion({ width, moves }: GridRules): Int32Array {
  const offsets = [1, width, -1, -width];
  const seen = new Uint8Array(moves.length);
  const found = new Int32Array(moves.length);
  let largest = found.subarray(0, 0);
  let count = 0;
  for (let seed = 0; seed < moves.length; seed++) {
    if (seen[seed]) continue;
    const first = count;
    seen[(found[count++] = seed)] = 1;
    for (let index = first; index < count; index++) {
      const tile = found[index];
      for (let direction = 0; direction < 4; direction++) {
        const next = tile + offsets[direction];
        const bothWays = moves[tile] & (1 << direction) && moves[next] & (1 << (direction ^ 2));
        if (bothWays && !seen[next]) seen[(found[count++] = next)] = 1;
      }
    }
    if (count - first > largest.length) largest = found.subarray(first, count);
  }
  return largest;
}

/** Two tiles with a route between them, toward opposite corners of the map. */
export function farApart(rules: GridRules): { start: Vec2; goal: Vec2 } {
  const region = largestRegion(rules);
  function nearest(share: number): Vec2 {
    const [x, y] = [share * rules.width, share * rules.height];
    const away = (tile: number): number =>
      Math.abs((tile % rules.width) - x) + Math.abs(Math.floor(tile / rules.width) - y);
    return tileAt(
      rules,
      region.reduce((best, tile) => (away(tile) < away(best) ? tile : best)),
    );
  }
  return { start: nearest(0.12), goal: nearest(0.88) };
}
