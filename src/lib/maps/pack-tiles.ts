/** Run-length coding: a terrain, how many times it repeats, the next terrain, and so on. Null past `mostRuns`. */
export function packTiles(tiles: Uint16Array, mostRuns: number): number[] | null {
  const runs: number[] = [];
  for (let start = 0, end = 0; start < tiles.length; start = end) {
    while (end < tiles.length && tiles[end] === tiles[start]) end++;
    if (runs.push(tiles[start], end - start) > 2 * mostRuns) return null;
  }
  return runs;
}

/** Null unless the runs add up to exactly `count` tiles. */
export function unpackTiles(runs: readonly number[], count: number): Uint16Array | null {
  const tiles = new Uint16Array(count);
  let filled = 0;
  for (let index = 0; index < runs.length; index += 2) {
    tiles.fill(runs[index], filled, (filled += runs[index + 1]));
  }
  return filled === count ? tiles : null;
}
