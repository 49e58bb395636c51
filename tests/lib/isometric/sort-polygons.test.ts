import { Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { signedArea } from '../../../src/lib/geometry/index.ts';
import { sortPolygons } from '../../../src/lib/isometric/index.ts';
import { faceOf, overlapOf, shownAxes, topologicalSort } from '../../../src/lib/isometric/internal.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import { CROSSING_WALLS, FLAT_CYCLE, hidingByRays, nodesOnCycles, randomBoxes } from '../../support/isometric.ts';
import { distanceTo, point, randomPolygon, wall } from '../../support/isometric-polygons.ts';

const sheetOf = (flat) => faceOf(flat, shownAxes(flat)[0]);

test('with no cycle, polygons at any angle are painted as three.js’s rays see them', () => {
  let [sorted, contested] = [0, 0];
  for (let seed = 0; seed < 400; seed++) {
    const random = createRandom(seed);
    const polygons = Array.from({ length: 8 }, () => randomPolygon(random));
    const { order, cycle } = sortPolygons(polygons);
    expect(order.toSorted((a, b) => a - b)).toEqual([...polygons.keys()]);
    if (cycle) continue;
    sorted++;
    for (let sample = 0; sample < 400; sample++) {
      const ray = new Ray(new Vector3(15 + random() * 10, 15 + random() * 10, 20), new Vector3(-1, -1, -1).normalize());
      const distances = order.map((index) => distanceTo(polygons[index], ray)).filter((distance) => distance !== null);
      if (distances.length < 2) continue;
      contested++;
      expect(distances, `seed ${seed}`).toEqual(distances.toSorted((a, b) => b - a));
    }
  }
  expect(sorted).toBeGreaterThan(50);
  expect(contested).toBeGreaterThan(500);
});

test('a cycle is reported just when there is one, and each of its members hides the next', () => {
  let cycles = 0;
  for (let seed = 0; seed < 300; seed++) {
    const flats = randomBoxes(createRandom(seed), { count: 12, side: 4, flat: 1, apart: seed % 4 > 0 });
    const graph = hidingByRays(flats);
    const { order, cycle } = sortPolygons(flats.map(sheetOf));
    expect(cycle !== null, `seed ${seed}`).toBe(nodesOnCycles(graph).length > 0);
    if (cycle) {
      cycles++;
      cycle.forEach((node, place) => expect(graph[node]).toContain(cycle[(place + 1) % cycle.length]));
    } else {
      expect(graph.every((hidden, node) => hidden.every((other) => order.indexOf(other) < order.indexOf(node)))).toBe(
        true,
      );
    }
  }
  expect(cycles).toBeGreaterThan(30);
});

test('crossing walls are a cycle of two, and the flat cycle is one of three', () => {
  expect(sortPolygons(CROSSING_WALLS.map(sheetOf)).cycle).toHaveLength(2);
  expect(sortPolygons(FLAT_CYCLE.map(sheetOf)).cycle).toHaveLength(3);
});

test('overlapping walls in one slanted plane keep their order, and walls that only meet make no cycle', () => {
  const along = (from, to) => wall(1000 + 0.3 * from, -0.7 * from, 1000 + 0.3 * to, -0.7 * to);
  const walls = [along(0, 3), along(1.1, 4), along(2.3, 0.1)];
  expect(sortPolygons(walls)).toEqual({ order: [0, 1, 2], cycle: null });
  expect(sortPolygons(walls.toReversed())).toEqual({ order: [0, 1, 2], cycle: null });
  const fan = Array.from({ length: 16 }, (_, turn) => [Math.cos((turn * Math.PI) / 8), Math.sin((turn * Math.PI) / 8)]);
  expect(sortPolygons(fan.map(([x, y]) => wall(0.1, 0.7, 0.1 + x, 0.7 + y))).cycle).toBeNull();
});

test('a wall that is edge on is kept, and a closed ring of corners is accepted', () => {
  const closed = [...wall(0, 1, 3, 1), point(0, 1, 0)];
  expect(sortPolygons([wall(0, 0, 2, 2), closed])).toEqual({ order: [0, 1], cycle: null });
});

test('a chain of 100,000 does not overflow the stack', () => {
  const size = 100_000;
  const floor = (z) => [point(0, 0, z), point(1.5, 0, z), point(0, 1.5, z)];
  const { order, cycle } = sortPolygons(Array.from({ length: size }, (_, index) => floor(-index / 2)));
  expect([cycle, order.length, order.every((index, place) => index === size - 1 - place)]).toEqual([null, size, true]);
  expect(topologicalSort(Array.from({ length: size }, (_, node) => [(node + 1) % size])).cycle).toHaveLength(size);
});

test('clipping two squares leaves the octagon that geometry predicts, whichever way they wind', () => {
  const square = [point(-1, -1), point(1, -1), point(1, 1), point(-1, 1)];
  const diamond = [point(Math.SQRT2, 0), point(0, Math.SQRT2), point(-Math.SQRT2, 0), point(0, -Math.SQRT2)];
  for (const window of [diamond, diamond.toReversed()]) {
    expect(overlapOf(square, window)).toHaveLength(8);
    expect(signedArea(overlapOf(square, window))).toBeCloseTo(8 * (Math.SQRT2 - 1), 12);
  }
  expect(
    overlapOf(
      square,
      square.map(({ x, y }) => point(x + 2, y)),
    ),
  ).toEqual([]);
});

const star = [0, 2, 4, 1, 3].map((turn) => point(Math.cos(turn * 0.4 * Math.PI), Math.sin(turn * 0.4 * Math.PI)));
test.each([
  ['polygons must be an array', {}],
  ['polygons[0] must be an array', [null]],
  ['polygons[0][1].z must be a number', [[point(0, 0), { x: 1, y: 0 }, point(0, 1)]]],
  ['at least 3 different corners', [[point(0, 0), point(1, 0), point(1, 0)]]],
  ['has no area', [[point(0, 0), point(1, 1), point(2, 2)]]],
  ['is not flat', [[point(0, 0), point(1, 0), point(1, 1, 0.2), point(0, 1)]]],
  ['is not convex', [[point(0, 0), point(2, 0), point(0.5, 0.5), point(0, 2)]]],
  ['polygons[1] is not convex', [wall(0, 0, 1, 0), star]],
  ['250001 entries, and the limit is 250000', new Array(250_001)],
  ['more than 1,000,000 pairs', new Array(1500).fill(wall(0, 0, 1, 0))],
])('refuses: %s', (message, polygons) => {
  expect(() => sortPolygons(polygons)).toThrow(message);
});
