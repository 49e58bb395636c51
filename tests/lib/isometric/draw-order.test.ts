import { describe, expect, test } from 'vitest';
import { InputError } from '../../../src/lib/index.ts';
import { drawOrder } from '../../../src/lib/isometric/index.ts';
import { allPairsGraph, hides, overlapOnScreen, uncutOrder } from '../../../src/lib/isometric/internal.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import {
  badlyTiled,
  box,
  checkPicture,
  CROSSING_WALLS,
  CYCLE,
  FLAT_CYCLE,
  hidingByRays,
  intersect,
  nodesOnCycles,
  randomBoxes,
  seededScene,
} from '../../support/isometric.ts';

const indicesOf = (boxes) => drawOrder(boxes).map(({ index }) => index);
const wholeScenes = (count, options) =>
  Array.from({ length: count }, (_, seed) => randomBoxes(createRandom(seed), { count: 14, side: 5, ...options }));

describe('the picture', () => {
  test('matches the rays in 2,000 seeded scenes, and every box is filled by its pieces', () => {
    let [samples, cut] = [0, 0];
    for (let seed = 0; seed < 2000; seed++) {
      const boxes = seededScene(seed);
      const pieces = drawOrder(boxes);
      const tally = checkPicture(boxes, pieces, 24);
      expect([tally.wrong, badlyTiled(boxes, pieces)], `seed ${seed}`).toEqual([0, []]);
      samples += tally.samples;
      cut += Number(pieces.length > boxes.length);
    }
    expect(samples).toBeGreaterThan(300_000);
    expect(cut).toBeGreaterThan(500);
  });

  test.each([0, 1])('is right for a heap of 300 boxes that run into each other, on a grid of %d', (step) => {
    const boxes = randomBoxes(createRandom(5), { count: 300, step });
    const pieces = drawOrder(boxes);
    expect(checkPicture(boxes, pieces, 100).wrong).toBe(0);
    expect(pieces.length).toBeLessThan(8 * boxes.length);
  });

  test.each([
    ['a cycle', CYCLE],
    ['a cycle of flat boxes', FLAT_CYCLE],
    ['crossing walls', CROSSING_WALLS],
  ])('of %s is wrong in any order of whole boxes, and right after one cut', (_, boxes) => {
    expect(nodesOnCycles(hidingByRays(boxes))).toHaveLength(boxes.length);
    expect(checkPicture(boxes, uncutOrder(boxes)).wrong).toBeGreaterThan(0);
    const pieces = drawOrder(boxes);
    expect(checkPicture(boxes, pieces, 200).wrong).toBe(0);
    expect(pieces).toHaveLength(boxes.length + 1);
  });

  test('has even its hidden pieces in order, if no boxes intersect', () => {
    let cut = 0;
    for (const boxes of wholeScenes(150, { count: 30, flat: 0.6, apart: true })) {
      const pieces = drawOrder(boxes);
      cut += pieces.length - boxes.length;
      const graph = hidingByRays(pieces.map((piece) => piece.box));
      expect(graph.filter((hidden, place) => hidden.some((other) => other > place))).toEqual([]);
    }
    expect(cut).toBeGreaterThan(3);
  });

  test.each([
    [2 ** -30, 0],
    [2 ** 30, 0],
    [1, -1e11],
  ])('is the same at a scale of %d, moved by %d', (scale, shift) => {
    const move = ({ x, y, z }) => [x, y, z].map((value) => value * scale + shift);
    for (const boxes of wholeScenes(30, {})) {
      expect(indicesOf(boxes.map(({ min, max }) => box(...move(min), ...move(max))))).toEqual(indicesOf(boxes));
    }
  });
});

describe('cutting', () => {
  test('the plain rules, the typed ones and the rays agree on who hides whom', () => {
    for (const boxes of wholeScenes(200, {})) {
      const truth = hidingByRays(boxes);
      expect(allPairsGraph(boxes)).toEqual(truth);
      expect(
        boxes.map((a) => [...boxes.keys()].filter((b) => overlapOnScreen(a, boxes[b]) && hides(a, boxes[b]))),
      ).toEqual(truth);
    }
  });

  test('only a box on a cycle is ever cut', () => {
    for (const boxes of [...wholeScenes(200, {}), ...wholeScenes(200, { apart: true })]) {
      const cut = drawOrder(boxes).filter((piece) => piece.cut);
      const tangled = nodesOnCycles(hidingByRays(boxes));
      expect(cut.filter(({ index }) => !tangled.includes(index))).toEqual([]);
    }
  });

  test('any two boxes take at most one cut', () => {
    const pairs = wholeScenes(1500, { count: 2, side: 2 }).filter(([a, b]) => intersect(a, b));
    expect(new Set(pairs.map((pair) => drawOrder(pair).length))).toEqual(new Set([2, 3]));
  });

  test('posts through a floor are cut once each, and the floor is left whole', () => {
    const posts = Array.from({ length: 50 }, (_, x) => box(2 * x + 1, 1, -1, 2 * x + 2, 2, 3));
    const pieces = drawOrder([box(0, 0, 0, 102, 4, 1), ...posts]);
    expect(pieces).toHaveLength(101);
    expect(pieces.filter(({ index }) => index === 0)).toHaveLength(1);
  });

  test('a rail through 10,000 posts is within the limit on cutting', () => {
    const posts = Array.from({ length: 10_000 }, (_, x) => box(3 * x, 0, 0, 3 * x + 1, 3, 3));
    expect(drawOrder([box(0, 1, 1, 30_000, 2, 2), ...posts])).toHaveLength(20_001);
  });

  test('a rounding error is no intersection', () => {
    expect(drawOrder([box(0, 0, 0, 0.1 + 0.2, 2, 2), box(0.3, 0, 0, 1, 1, 1)])).toHaveLength(2);
  });
});

describe('ties', () => {
  test.each([
    ['coplanar walls', [box(0, 0, 0, 0, 3, 2), box(0, 1, 1, 0, 4, 3), box(0, 2, 0, 0, 3, 4)]],
    ['equal boxes', [box(0, 0, 0, 1, 1, 1), box(0, 0, 0, 1, 1, 1), box(0, 0, 0, 1, 1, 1)]],
    ['a rug on a slab', [box(0, 0, 0, 4, 4, 1), box(1, 1, 1, 2, 2, 1), box(1, 1, 1, 3, 3, 1)]],
    ['boxes that do not meet', [box(9, 0, 0, 10, 1, 1), box(0, 9, 0, 1, 10, 1), box(0, 0, 0, 1, 1, 1)]],
  ])('%s keep their order, either way round', (_, boxes) => {
    expect(indicesOf(boxes)).toEqual([0, 1, 2]);
    expect(indicesOf(boxes.toReversed())).toEqual([0, 1, 2]);
  });

  test('hold while something that hides only the later one walks past', () => {
    for (let x = -2; x < 8; x += 0.25) {
      const order = indicesOf([box(x, 1, 0, x + 0.5, 1.5, 1), box(0, 0, 0, 3, 2, 0), box(2, 0, 0, 6, 2, 0)]);
      expect(order.indexOf(1)).toBeLessThan(order.indexOf(2));
    }
  });

  test('give way rather than cause a cut', () => {
    let broken = 0;
    for (const boxes of wholeScenes(300, { flat: 0.9, side: 3, apart: true })) {
      const graph = hidingByRays(boxes);
      if (nodesOnCycles(graph).length > 0) continue;
      const order = indicesOf(boxes);
      expect(order).toHaveLength(boxes.length);
      const tied = (a, b) => overlapOnScreen(boxes[a], boxes[b]) && !graph[a].includes(b) && !graph[b].includes(a);
      const withTies = graph.map((hidden, a) => [...hidden, ...[...Array(a).keys()].filter((b) => tied(a, b))]);
      const swapped = order.filter((a, place) => order.slice(place + 1).some((b) => b < a && tied(a, b)));
      // A tie may be broken only where keeping them all would make a cycle.
      expect(nodesOnCycles(withTies)).toEqual(expect.arrayContaining(swapped));
      broken += swapped.length;
    }
    expect(broken).toBeGreaterThan(0);
  });

  test('boxes that are already in a right order stay in it', () => {
    for (let seed = 0; seed < 200; seed += 8) {
      const sorted = drawOrder(seededScene(seed + 3)).map((piece) => piece.box);
      expect(indicesOf(sorted)).toEqual([...sorted.keys()]);
    }
  });
});

describe('size and bad input', () => {
  const cube = box(0, 0, 0, 1, 1, 1);

  test('a tower of 100,000, listed from the top, comes out from the bottom', () => {
    const order = indicesOf(Array.from({ length: 100_000 }, (_, index) => box(0, 0, -index, 1, 1, 1 - index)));
    expect(order.every((index, place) => index === 99_999 - place)).toBe(true);
    expect(order).toHaveLength(100_000);
  });

  test('the input is neither changed nor shared', () => {
    const boxes = structuredClone([...CYCLE, cube]);
    const pieces = drawOrder(boxes);
    const kept = structuredClone(pieces);
    expect(boxes).toEqual([...CYCLE, cube]);
    for (const { min } of boxes) min.x = -9;
    drawOrder(boxes);
    expect(pieces).toEqual(kept);
    expect(drawOrder([])).toEqual([]);
  });

  const lattice = (walls) =>
    [...Array(walls).keys()].flatMap((at) => [box(at, -1, 0, at, walls, 1), box(-1, at, 0, walls, at, 1)]);
  test.each([
    ['boxes must be an array', () => null],
    ['boxes[1] must be an object', () => [cube, undefined]],
    ['boxes[0] must be an object', () => new Array(2)],
    ['boxes[0].max must be an object', () => [{ min: cube.min }]],
    ['boxes[1].min.y must be a number', () => [cube, box(0, NaN, 0, 1, 1, 1)]],
    ['boxes[0].max.z must be a number', () => [box(0, 0, 0, 1, 1, Infinity)]],
    ['but it is "1"', () => [box(0, 0, 0, '1', 1, 1)]],
    ['boxes[0].max.x must be at least min.x, 2', () => [box(2, 0, 0, 1, 1, 1)]],
    ['boxes[0] is flat on x and z', () => [box(0, 0, 0, 0, 1, 0)]],
    ['1000001 entries, and the limit is 1000000', () => new Array(1_000_001)],
    ['more than 10,000,000 pairs', () => new Array(4500).fill(cube)],
    ['more than 40,000,000 steps', () => lattice(1500)],
  ])('refuses: %s', (message, make) => {
    expect(() => drawOrder(make())).toThrow(
      expect.objectContaining({ constructor: InputError, message: expect.stringContaining(message) }),
    );
  });
});
