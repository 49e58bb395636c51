import type { Vec2 } from '../geometry/index.ts';
import { respond } from './elastons.ts';
import { blankLike, entryOf, type Envelope } from './envelope.ts';
import { UNKNOWNS_A_NODE } from './grid.ts';
import { mix } from './matrices.ts';
import { atRest, createModel, type Model } from './model.ts';
import { checkedOptions, type SoftBodyOptions } from './options.ts';

/** K by itself, which a step never needs. */
export function stiffnessOf(model: Model, displacement: Float64Array): Envelope {
  const { layout, material, matrices } = model;
  const { rotations } = respond(layout, material, displacement, true);
  const stiffness = blankLike(matrices.mass);
  mix(stiffness, layout, matrices, { mass: 0, stiffness: 1, rotations });
  return stiffness;
}

/** Each node's column and row, and the size of the block of K that joins each pair, at rest. */
export function couplingOf(options: SoftBodyOptions): { nodes: Vec2[]; strengths: number[][] } {
  const model = createModel(checkedOptions(options));
  const stiffness = stiffnessOf(model, atRest(model).displacement);
  function blockSize(a: number, b: number): number {
    let squares = 0;
    for (let i = a * UNKNOWNS_A_NODE; i < (a + 1) * UNKNOWNS_A_NODE; i++) {
      for (let j = b * UNKNOWNS_A_NODE; j < (b + 1) * UNKNOWNS_A_NODE; j++) {
        squares += entryOf(stiffness, i, j) ** 2;
      }
    }
    return Math.sqrt(squares);
  }
  const { nodes } = model.grid;
  return { nodes, strengths: nodes.map((_, a) => nodes.map((_, b) => blockSize(a, b))) };
}
