import { checkObject, refuse } from '../checks.ts';
import type { Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import type { TileMap } from '../maps/index.ts';
import { checkTile } from '../maps/internal.ts';
import { createGridRules, type TerrainCost } from './grid-rules.ts';
import { createGridSearch } from './grid-search.ts';
import type { Route } from './search-problem.ts';

/** Options for {@link createPathfinder}. */
export type PathfinderOptions = {
  /**
   * A step costs its length, 1 or √2, times this. It replaces the default, where every step's
   * rate is 1 and the terrains `#`, `@`, `O` and `T` cannot be entered.
   */
  cost?: TerrainCost;
  /**
   * Whether a step may be diagonal. One is allowed only if the straight steps to both tiles beside
   * it are too. The default is true.
   */
  diagonals?: boolean;
  /** How to search. The default is `'astar'`. */
  method?: 'astar';
};

/** Answers any number of queries about one map, with no reset between them. */
export type Pathfinder = {
  /**
   * The cheapest path between two tiles, or null if there is none. From a tile to itself the path
   * is that one tile, at cost 0. An end that is fractional or off the map throws an {@link InputError}.
   */
  find(start: Vec2, goal: Vec2): Route<Vec2> | null;
};

/**
 * Prepares a tile map for searching. The map is copied, and the finder takes about 18 bytes a tile.
 *
 * @throws An `InputError` for a malformed map, or a cost that is not a positive number.
 */
export function createPathfinder(map: TileMap, options: PathfinderOptions = {}): Pathfinder {
  checkObject('options', options);
  const method: unknown = options.method ?? 'astar';
  if (method !== 'astar') refuse('options.method', '"astar"', method);
  const rules = createGridRules(map, options);
  const search = createGridSearch(rules);
  return {
    find(start, goal) {
      checkTile('start', start, rules);
      checkTile('goal', goal, rules);
      const route = search.find(start, goal);
      if (route?.cost === Infinity) {
        throw new InputError(
          "options.cost is too large: the path's cost overflows. Use Infinity to forbid a step.",
        );
      }
      return route;
    },
  };
}
