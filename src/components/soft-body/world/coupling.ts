import type { Vec2 } from '../../../lib/geometry/index.ts';
import { couplingOf } from '../../../lib/soft-body/internal.ts';

export const SLAB = { width: 400, height: 150, columns: 8, rows: 3, youngModulus: 1, poissonRatio: 0.3, density: 1 };
export const NODES = SLAB.columns * SLAB.rows;
export const NUMBERINGS = ['across', 'along'] as const;

export type Coupling = {
  /** Columns and rows, in the order of their numbers. */
  nodes: Vec2[];
  /** From 0 to 1. */
  strengths: number[][];
  /** The first column that is not zero, in each row. */
  first: number[];
  /** The blocks in the envelope. */
  kept: number;
};

/** The slab's stiffness matrix node by node, numbered across the slab and then along it. */
export function couplings(): Coupling[] {
  const { nodes, strengths } = couplingOf(SLAB);
  const greatest = Math.max(...strengths.flat());
  const across = nodes.map((_, i) => i);
  return [across, across.toSorted((a, b) => nodes[a].y - nodes[b].y || a - b)].map((order) => {
    const rows = order.map((a) => order.map((b) => strengths[a][b] / greatest));
    const first = rows.map((row) => row.findIndex((strength) => strength > 0));
    const kept = first.reduce((sum, column, row) => sum + row - column + 1, 0);
    return { nodes: order.map((i) => nodes[i]), strengths: rows, first, kept };
  });
}
