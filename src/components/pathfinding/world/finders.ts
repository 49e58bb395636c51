import type { TileMap } from '../../../lib/maps/index.ts';
import type { PathfinderOptions, TerrainCost } from '../../../lib/pathfinding/index.ts';
import { GridFinder, type GridSearch } from '../../../lib/pathfinding/internal.ts';
import type { MapSearch } from '../editor/search-map.ts';
import type { Journey } from './scene.ts';
import { isSolid } from './terrain.ts';

/** Water can be waded, at three times the cost of grass. */
export const wading: TerrainCost = (_from, to) => (isSolid(to) ? Infinity : to === 'water' ? 3 : 1);
/** Plain floor and walls, as jump points need. */
export const dryShod: TerrainCost = (_from, to) => (to === 'grass' ? 1 : Infinity);

export function finderOn(map: TileMap, options?: PathfinderOptions): GridFinder {
  return new GridFinder(map, { cost: wading, ...options });
}

export function watchSearch(search: GridSearch, { start, goal }: Journey): MapSearch {
  return { route: search.find(start, goal), taken: search.takenTiles(), takenCount: search.takenCount };
}
