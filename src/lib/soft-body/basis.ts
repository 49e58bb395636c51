// Generalised moving least squares: a quadratic is fitted to each node's value and to its
// derivatives, so one node is enough, and nodes in a line are no trouble.
import { dot, type Vec2 } from '../geometry/index.ts';
import { factor, solve } from './cholesky.ts';
import { createEnvelope, multiply } from './envelope.ts';
import { bump } from './least-squares.ts';

/** Lists of six are in this order: a value, then its x, y, xx, xy and yy derivatives. */
export const ORDERS = 6;

/** The six terms 1, x, y, x², xy and y², and then each derivative of them. */
function quadratics({ x, y }: Vec2): number[][] {
  return [
    [1, x, y, x * x, x * y, y * y],
    [0, 1, 0, 2 * x, y, 0],
    [0, 0, 1, 0, x, 2 * y],
    [0, 0, 0, 2, 0, 0],
    [0, 0, 0, 0, 1, 0],
    [0, 0, 0, 0, 0, 2],
  ];
}

/** The product rule: each derivative of a·b sums these pairs of a derivative of a and one of b. */
// prettier-ignore
const PRODUCT_RULE = [
  [[0, 0]],
  [[0, 1], [1, 0]],
  [[0, 2], [2, 0]],
  [[0, 3], [1, 1], [1, 1], [3, 0]],
  [[0, 4], [1, 2], [2, 1], [4, 0]],
  [[0, 5], [2, 2], [2, 2], [5, 0]],
];

/** The bump of a node at `offset`, and its two derivatives as the point moves. */
function bumpAlong(offset: number): number[] {
  const room = Math.max(0, 1 - offset * offset);
  return [bump(offset), 6 * offset * room * room, 6 * room * (5 * offset * offset - 1)];
}

/** One bump for each axis, so that the thickness of a rod drops out of its basis. */
function weightOf(node: Vec2): number[] {
  const [x, y] = [bumpAlong(node.x), bumpAlong(node.y)];
  return [x[0] * y[0], x[1] * y[0], x[0] * y[1], x[2] * y[0], x[1] * y[1], x[0] * y[2]];
}

/**
 * The share that each of the nodes' six numbers has in the fit at a point, and in the first
 * `orders` − 1 derivatives of the fit. `nodes` are measured from the point, in radii, and one
 * must be within a radius.
 */
export function basisAt(nodes: readonly Vec2[], orders: number): Float64Array[] {
  const weights = nodes.map(weightOf);
  const samples = nodes.map(quadratics);
  const rules = PRODUCT_RULE.slice(0, orders);
  const moments = rules.map((_, order) => {
    const matrix = createEnvelope(new Int32Array(ORDERS));
    samples.forEach((rows, node) => {
      for (const terms of rows) {
        for (let i = 0, at = 0; i < ORDERS; i++) {
          const term = weights[node][order] * terms[i];
          for (let j = 0; j <= i; j++) matrix.values[at++] += term * terms[j];
        }
      }
    });
    return matrix;
  });
  factor(moments[0]);

  // moments · fit = terms at the point. Differentiating that gives each derivative of the fit.
  const wanted = quadratics({ x: 0, y: 0 });
  const fits: Float64Array[] = [];
  rules.forEach((rule, order) => {
    const known = rule.slice(1).map(([a, b]) => multiply(moments[a], fits[b]));
    const right = wanted[order].map((term, i) =>
      known.reduce((rest, part) => rest - part[i], term),
    );
    fits.push(solve(moments[0], right));
  });

  return rules.map((rule) => {
    const shares = new Float64Array(ORDERS * nodes.length);
    samples.forEach((rows, node) => {
      for (const [a, b] of rule) {
        for (let k = 0; k < ORDERS; k++) {
          shares[ORDERS * node + k] += weights[node][a] * dot(fits[b], rows[k]);
        }
      }
    });
    return shares;
  });
}
