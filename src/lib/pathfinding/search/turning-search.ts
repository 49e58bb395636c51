import type { Vec2 } from '../../geometry/index.ts';
import { tileAt } from '../../maps/internal.ts';
import { BestFirst } from './best-first.ts';
import type { GridRules } from '../rules/grid-rules.ts';
import type { Guide } from './grid-search.ts';
import { lowestBit, stepCost } from '../rules/steps.ts';

/**
 * When turns cost, the cheapest way to a tile need not be part of the cheapest way past it. So a
 * node is a tile and a heading: tile × 8 + direction.
 */
export class TurningSearch extends BestFirst {
  private readonly turnCost: number;

  constructor(rules: GridRules, guide: Guide, turnCost: number) {
    super(rules, guide, 3);
    this.turnCost = turnCost;
  }

  protected arrive(tile: number, from: number, g: number): void {
    for (let heading = 0; heading < (this.rules.diagonals ? 8 : 4); heading++) {
      this.reach(8 * tile + heading, from, g);
    }
  }

  protected expand(node: number): void {
    const { rules } = this;
    const tile = node >> 3;
    for (let steps = rules.moves[tile]; steps !== 0; steps &= steps - 1) {
      const direction = lowestBit(steps);
      const turn = direction === (node & 7) ? 0 : this.turnCost;
      const g = this.costs[node] + stepCost(rules, tile, direction) + turn;
      this.reach(8 * (tile + rules.offsets[direction]) + direction, node, g);
    }
  }

  protected pathTo(last: number): Vec2[] {
    const path = [];
    for (let node = last; node >= 0; node = this.parents[node])
      path.push(tileAt(this.rules, node >> 3));
    return path.reverse();
  }
}
