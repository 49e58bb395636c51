import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Route } from '../../../lib/pathfinding/index.ts';
import { createGridRules, createGridSearch } from '../../../lib/pathfinding/internal.ts';
import type { Journey } from '../world/scene.ts';
import { rulesFor } from '../world/terrain.ts';
import type { Layer } from './draft.ts';

export type MapSearch = { route: Route<Vec2> | null; taken: Uint8Array; takenCount: number };

export function searchMap({ map, rates, start, goal }: Pick<Layer, 'map' | 'rates'> & Journey): MapSearch {
  // Two terrains that look alike may differ in their rates, so there they go by number.
  const rules = rates
    ? createGridRules(
        { ...map, terrains: rates.map((_, index) => String(index)) },
        { cost: (_from, to) => rates[Number(to)] ?? Infinity },
      )
    : rulesFor(map);
  const search = createGridSearch(rules);
  return { route: search.find(start, goal), taken: search.takenTiles(), takenCount: search.takenCount };
}
