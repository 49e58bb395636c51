import { distance, dot2, ORIGIN, plus } from '../../../src/lib/geometry/index.ts';

const along = (move, normal) => plus(move, normal, -dot2(move, normal));
const inTurn = (move, normals) => normals.reduce((left, n) => (dot2(left, n) < 0 ? along(left, n) : left), move);

function nearestLegal(allowance) {
  return (move, normals) =>
    [move, ORIGIN, ...normals.map((n) => along(move, n))]
      .filter((tried) => normals.every((n) => dot2(tried, n) >= -allowance))
      .sort((a, b) => distance(a, move) - distance(b, move))[0];
}

export const tempting = {
  'the first slide that is legal': {
    slide: (move, normals) =>
      [move, ...normals.map((n) => along(move, n)), ORIGIN].find((tried) =>
        normals.every((n) => dot2(tried, n) > -1e-6),
      ),
  },
  'two walls at the most': { slide: (move, normals) => nearestLegal(1e-6)(move, normals.slice(0, 2)) },
  'no allowance for rounding': { slide: nearestLegal(0) },
  'stopping whenever the move goes into two walls': {
    slide: (move, normals) => (normals.filter((n) => dot2(move, n) < 0).length > 1 ? ORIGIN : inTurn(move, normals)),
  },
  'taking the walls in turn, many times': {
    slide: (move, normals) => inTurn(move, Array(200).fill(normals).flat()),
  },
};

export const alsoRight = { 'the nearest of all the candidates': { slide: nearestLegal(1e-6) } };
