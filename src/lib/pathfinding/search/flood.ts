import type { GridRules } from '../rules/grid-rules.ts';
import { lowestBit, stepCost, stepsInto } from '../rules/steps.ts';
import { TileHeap } from './tile-heap.ts';

export type FloodOptions = {
  /** Follows steps against their direction, to find the cost to the seeds instead of from them. */
  backward?: boolean;
  /** Counts in whole units, this many to a cost of 1, and rounds each step down. */
  units?: number;
  /** Tile t's cost is at `t * stride + column`, so that several floods can share a table. */
  stride?: number;
  column?: number;
  /** Is given, for each tile that was lowered, the tile that lowered it. */
  parents?: Int32Array;
};

/** Dijkstra's algorithm with no goal. It keeps its queue, so that a small flood costs little. */
export class Flood {
  private readonly rules: GridRules;
  private readonly open: TileHeap;
  private readonly waiting: Uint8Array;

  constructor(rules: GridRules) {
    this.rules = rules;
    this.open = new TileHeap(rules.tiles.length);
    this.waiting = new Uint8Array(rules.tiles.length);
  }

  /** Lowers every cost that can be beaten by way of a seed. */
  spread(costs: Float64Array, seeds: Iterable<number>, options: FloodOptions = {}): void {
    const { backward = false, units = 0, stride = 1, column = 0, parents } = options;
    const { rules, open, waiting } = this;
    const { moves, offsets, links } = rules;
    for (const seed of seeds) {
      if (!waiting[seed]) open.push(seed, costs[seed * stride + column]);
      waiting[seed] = 1;
    }
    while (open.size > 0) {
      const tile = open.pop();
      waiting[tile] = 0;
      const here = costs[tile * stride + column];
      let steps = backward ? stepsInto(rules, tile) : moves[tile];
      // A teleport is a ninth direction.
      const exit = links.size > 0 ? (links.get(tile) ?? -1) : -1;
      if (exit >= 0) steps |= 1 << 8;
      for (; steps !== 0; steps &= steps - 1) {
        const direction = lowestBit(steps);
        const next =
          direction === 8
            ? exit
            : backward
              ? tile - offsets[direction]
              : tile + offsets[direction];
        const known = costs[next * stride + column];
        if (known <= here) continue;
        const price =
          direction === 8 ? rules.linkCost : stepCost(rules, backward ? next : tile, direction);
        const cost = here + (units ? Math.floor(price * units) : price);
        if (!(cost < known)) continue;
        costs[next * stride + column] = cost;
        if (parents) parents[next] = tile;
        if (waiting[next]) open.lower(next, cost);
        else open.push(next, cost);
        waiting[next] = 1;
      }
    }
  }
}
