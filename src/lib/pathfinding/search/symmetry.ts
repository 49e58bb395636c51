import type { Vec2 } from '../../geometry/index.ts';
import { tileAt, tileIndex } from '../../maps/internal.ts';
import { flowField } from './flow-field.ts';
import type { GridRules } from '../rules/grid-rules.ts';
import { lowestBit, stepCost } from '../rules/steps.ts';

export type Ties = {
  /** How many routes share the lowest cost. */
  count: number;
  /** Every step that one of them takes. */
  steps: [from: Vec2, to: Vec2][];
  /** One of them: the first at a share of 0, and the last at 1. */
  routeAt(share: number): Vec2[];
};

/** All the cheapest routes between two tiles, for showing how many there are. */
export function tiedRoutes(rules: GridRules, start: Vec2, goal: Vec2): Ties {
  const [first, last] = [tileIndex(rules, start), tileIndex(rules, goal)];
  const { costs } = flowField(rules, [last]);
  const counts = new Map([[last, 1]]);
  const steps: Ties['steps'] = [];

  function onward(tile: number): number[] {
    const tiles = [];
    for (let ways = rules.moves[tile]; ways !== 0; ways &= ways - 1) {
      const next = tile + rules.offsets[lowestBit(ways)];
      if (costs[next] + stepCost(rules, tile, lowestBit(ways)) - costs[tile] < 1e-9)
        tiles.push(next);
    }
    return tiles;
  }

  function countFrom(tile: number): number {
    let count = counts.get(tile);
    if (count !== undefined) return count;
    count = 0;
    for (const next of onward(tile)) {
      steps.push([tileAt(rules, tile), tileAt(rules, next)]);
      count += countFrom(next);
    }
    counts.set(tile, count);
    return count;
  }

  const count = countFrom(first);
  function routeAt(share: number): Vec2[] {
    const route = count > 0 ? [first] : [];
    for (
      let tile = first, skip = Math.round(share * (count - 1));
      count > 0 && tile !== last;
      route.push(tile)
    ) {
      for (tile of onward(tile)) {
        if (skip < countFrom(tile)) break;
        skip -= countFrom(tile);
      }
    }
    return route.map((tile) => tileAt(rules, tile));
  }
  return { count, steps, routeAt };
}
