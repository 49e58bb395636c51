import * as fc from 'fast-check';
import { Matrix, solve as denseSolve } from 'ml-matrix';
import { expect, test } from 'vitest';
import { createRandom } from '../../../src/lib/random/index.ts';
import {
  bump,
  createEnvelope,
  factor,
  factorInFours,
  leastSquares,
  movingLeastSquares,
  multiply,
  solve,
  toRows,
  weightedLeastSquares,
} from '../../../src/lib/soft-body/internal.ts';

/** Ragged, with holes, and positive definite because its diagonal is large. */
function randomEnvelope(random, groups, rowsAGroup) {
  const first = Array.from({ length: groups }, (_, group) =>
    Array(rowsAGroup).fill(rowsAGroup * Math.floor(random() * (group + 1))),
  ).flat();
  const matrix = createEnvelope(first);
  matrix.values.forEach((_, i) => (matrix.values[i] = random() < 0.3 ? 0 : 2 * random() - 1));
  matrix.start.forEach((row, i) => (matrix.values[row + i] = first.length + random()));
  return matrix;
}

test.each([
  ['factor', factor, 1],
  ['factorInFours', factorInFours, 4],
])('%s solves as a dense library does, and knows a matrix that is not positive definite', async (_, method, rows) => {
  await fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 1, max: 9 }), (seed, groups) => {
      const random = createRandom(seed);
      const matrix = randomEnvelope(random, groups, rows);
      const right = Array.from(matrix.first, () => random() - 0.5);
      const expected = denseSolve(new Matrix(toRows(matrix)), Matrix.columnVector(right)).getColumn(0);
      multiply(matrix, Float64Array.from(expected)).forEach((value, i) => expect(value).toBeCloseTo(right[i], 12));

      const spoiled = { ...matrix, values: matrix.values.slice() };
      const row = Math.floor(random() * right.length);
      spoiled.values[spoiled.start[row] + row] = -1;
      expect(method(spoiled)).toBe(false);

      expect(method(matrix)).toBe(true);
      solve(matrix, right).forEach((value, i) => expect(value).toBeCloseTo(expected[i], 12));
    }),
    { numRuns: 40 },
  );
});

const random = createRandom(3);
const POINTS = Array.from({ length: 9 }, (_, i) => ({ x: 100 + i + random() / 2, y: random() }));

test.each([0, 1, 2, 3])('fits of degree %i match a dense library’s least squares', (degree) => {
  const near = { degree, radius: 5, weight: bump };
  function expected(weightOf, at) {
    const roots = POINTS.map(({ x }) => Math.sqrt(weightOf(x)));
    const powers = POINTS.map(({ x }, i) => Array.from({ length: degree + 1 }, (_, k) => roots[i] * (x - at) ** k));
    return denseSolve(powers, Matrix.columnVector(POINTS.map(({ y }, i) => roots[i] * y))).get(0, 0);
  }
  const about = (centre) => (x) => Math.max(0, 1 - ((x - centre) / 5) ** 2) ** 3;
  for (const x of [101, 103.3, 107]) {
    expect(leastSquares(POINTS, degree)(x)).toBeCloseTo(
      expected(() => 1, x),
      9,
    );
    expect(weightedLeastSquares(POINTS, 104, near)(x)).toBeCloseTo(expected(about(104), x), 9);
    expect(movingLeastSquares(POINTS, x, near)).toBeCloseTo(expected(about(x), x), 9);
  }
});

test('too few points, or points at one x, have no fit', () => {
  expect(leastSquares([], 1)).toBeNull();
  expect(
    leastSquares(
      POINTS.map(({ y }) => ({ x: 0.1, y })),
      1,
    ),
  ).toBeNull();
  for (let x = 100; x < 108; x += 0.1) {
    const inRange = POINTS.filter((point) => Math.abs(point.x - x) < 1).length;
    if (inRange < 3) expect(movingLeastSquares(POINTS, x, { degree: 2, radius: 1, weight: bump })).toBeNull();
  }
});
