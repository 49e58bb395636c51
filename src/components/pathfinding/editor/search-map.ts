import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { TileMap } from '../../../lib/maps/index.ts';
import type { Route } from '../../../lib/pathfinding/index.ts';
import { createGridSearch } from '../../../lib/pathfinding/internal.ts';
import type { Journey } from '../world/scene.ts';
import { rulesFor } from '../world/terrain.ts';

export type MapSearch = { route: Route<Vec2> | null; taken: Uint8Array; takenCount: number };

export function searchMap({ map, start, goal }: Journey & { map: TileMap }): MapSearch {
  const search = createGridSearch(rulesFor(map));
  return { route: search.find(start, goal), taken: search.takenTiles(), takenCount: search.takenCount };
}
