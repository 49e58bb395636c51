import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createBroadPhase } from '../../../src/lib/collisions/index.ts';
import { plainGrid } from '../../../src/lib/collisions/internal.ts';
import { createRandom } from '../../../src/lib/random/index.ts';

const touch = (boxes, a, b) =>
  [0, 1].every(
    (axis) => boxes[4 * a + axis] <= boxes[4 * b + axis + 2] && boxes[4 * b + axis] <= boxes[4 * a + axis + 2],
  );
const named = (pairs) =>
  Array.from({ length: pairs.length / 2 }, (_, at) => `${pairs[2 * at]},${pairs[2 * at + 1]}`).sort();

function bruteForce(boxes) {
  const pairs = [];
  for (let b = 0; b < boxes.length / 4; b++) for (let a = 0; a < b; a++) if (touch(boxes, a, b)) pairs.push(a, b);
  return named(pairs);
}

const KINDS = {
  even: (random) => [30 * random() - 15, 30 * random() - 15, 2 * random(), 2 * random()],
  touching: (random) => [12, 12, 3, 3].map((most) => Math.floor(most * random())),
  points: (random) => [Math.floor(9 * random()), Math.floor(9 * random()), 0, 0],
  clusters: (random) => [[-1e15, 0, 2 ** 32 * 2.5, 1e25][Math.floor(4 * random())] + 9 * random(), 9 * random(), 1, 1],
  mixed: (random) => [60 * random(), 60 * random(), 10 ** (9 * random() ** 8 - 0.5), 10 ** (3 * random() ** 4 - 1)],
  middling: (random) => [80 * random(), 80 * random(), ...Array(2).fill(random() < 0.1 ? 11 : 1)],
  bullets: (random) => [
    200 * random(),
    200 * random(),
    ...Array(2).fill([0, 0, 0, 0, 0.1, 0.1, 30, 900][Math.floor(7.1 * random())]),
  ],
  tiny: (random) => [1e-20 * random(), random() < 0.9 ? 0 : 1e20, 1e-22, 0],
};
const scene = (kind, count, seed) => {
  const random = createRandom(seed);
  return Float64Array.from(
    Array.from({ length: count }, () => KINDS[kind](random)).flatMap(([x, y, width, height]) => [
      x,
      y,
      x + width,
      y + height,
    ]),
  );
};

test.each(Object.keys(KINDS))('the pairs of %s boxes are brute force’s, each once', async (kind) => {
  const phase = createBroadPhase();
  await fc.assert(
    fc.property(fc.nat(250), fc.nat(), (count, seed) => {
      const boxes = scene(kind, count, seed);
      expect(named(phase.pairs(boxes)).join(' ')).toBe(bruteForce(boxes).join(' '));
    }),
    { numRuns: 30 },
  );
});

test('the plain grid offers every true pair once, at any size of cell', () => {
  const boxes = scene('even', 150, 1);
  for (const size of [0.5, 2, 50])
    expect(
      named(
        plainGrid(boxes, size)
          .candidates.filter(([a, b]) => touch(boxes, a, b))
          .flat(),
      ),
    ).toEqual(bruteForce(boxes));
});

test('a result outlasts the next call', () => {
  const phase = createBroadPhase();
  const first = phase.pairs(Float64Array.of(0, 0, 1, 1, 5, 5, 6, 6, 1, 1, 2, 2));
  phase.pairs(scene('even', 200, 1));
  expect([...first]).toEqual([0, 2]);
});

test.each([
  [[0, 0, 1, 1], 'Float64Array'],
  [new Float64Array(5), 'multiple of 4'],
  [Float64Array.of(0, 0, 1, 1, 2, 0, 1, 1), 'Box 1'],
  [Float64Array.of(0, NaN, 1, 1), 'Box 0'],
  [new Float64Array(4 * 100_000), 'more than 20000000'],
])('bad input %# is refused with its cause', (boxes, message) => {
  expect(() => createBroadPhase().pairs(boxes as never)).toThrow(message);
});
