import { Flood } from './flood.ts';
import type { GridRules } from '../rules/grid-rules.ts';

/** The way to a goal from every tile. Tile (x, y) is entry `y * width + x` of each array. */
export type FlowField = {
  /** The cost of the cheapest route from each tile, or Infinity if it has none. */
  costs: Float64Array;
  /** The entry of the tile to go to next, or −1 on a goal and where there is no route. */
  next: Int32Array;
};

export function flowField(rules: GridRules, goals: readonly number[]): FlowField {
  const costs = new Float64Array(rules.tiles.length).fill(Infinity);
  const next = new Int32Array(rules.tiles.length).fill(-1);
  for (const goal of goals) costs[goal] = 0;
  new Flood(rules).spread(costs, goals, { backward: true, parents: next });
  return { costs, next };
}
