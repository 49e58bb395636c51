import * as fc from 'fast-check';
import { InputError } from 'moving-parts';
import { createPathfinder } from 'moving-parts/pathfinding';
import { describe, expect, test } from 'vitest';
import { anyWorld, expectCheapest, mapOf } from '../../support/maps.ts';

const at = (x, y) => ({ x, y });

test('costs equal an independent Dijkstra’s on random terrain tables', async () => {
  await fc.assert(
    fc.property(anyWorld, (world) => {
      const finder = createPathfinder(mapOf(world.cells), world);
      for (const [start, goal] of world.journeys) expectCheapest(finder.find(start, goal), world, start, goal);
    }),
    { numRuns: 600 },
  );
});

test('a road that costs less than 1 is worth a detour', () => {
  const cost = (_from, to) => (to === 'r' ? 0.1 : 1);
  const route = createPathfinder(mapOf(['rrrrrrr', '.......', '.......']), { cost, diagonals: false }).find(
    at(0, 2),
    at(6, 2),
  );
  expect(route.cost).toBeCloseTo(3.7, 12);
});

test('a one-way step can be taken in that direction only', () => {
  const finder = createPathfinder(mapOf(['hl']), { cost: (from) => (from === 'h' ? 2 : Infinity) });
  expect(finder.find(at(0, 0), at(1, 0))).toEqual({ path: [at(0, 0), at(1, 0)], cost: 2 });
  expect(finder.find(at(1, 0), at(0, 0))).toBeNull();
});

test('fire at 1e11 is avoided, crossed when it must be, and does not swamp the steps after it', () => {
  const cost = (_from, to) => (to === '^' ? 1e11 : 1);
  expect(createPathfinder(mapOf(['.^.', '...']), { cost }).find(at(0, 0), at(2, 0)).cost).toBeCloseTo(2 * Math.SQRT2);
  const ringed = createPathfinder(mapOf(['.^....', '^^....', '......']), { cost }).find(at(0, 0), at(5, 2));
  expect(ringed.cost - 1e11).toBeCloseTo(2 + 2 * Math.SQRT2, 4);
});

test('from a tile to itself is that tile at no cost, even on a wall', () => {
  const finder = createPathfinder(mapOf(['.#']));
  for (const tile of [at(0, 0), at(1, 0)]) expect(finder.find(tile, tile)).toEqual({ path: [tile], cost: 0 });
});

test('a goal that is walled in, or is a wall, has no path, and the finder goes on working', () => {
  const finder = createPathfinder(mapOf(['..#.', '..@O', '...T']));
  expect(finder.find(at(0, 0), at(3, 0))).toBeNull();
  for (const wall of [at(2, 0), at(2, 1), at(3, 1), at(3, 2)]) expect(finder.find(at(0, 0), wall)).toBeNull();
  expect(finder.find(at(0, 0), at(0, 2)).cost).toBe(2);
});

test('a walker that starts on a wall can step off it', () => {
  expect(createPathfinder(mapOf(['#.'])).find(at(0, 0), at(1, 0)).cost).toBe(1);
});

test('a diagonal neither squeezes between two walls nor clips one', () => {
  expect(createPathfinder(mapOf(['.#', '#.'])).find(at(0, 0), at(1, 1))).toBeNull();
  expect(createPathfinder(mapOf(['.#', '..'])).find(at(0, 0), at(1, 1)).cost).toBe(2);
});

test('a path does not wrap from the end of one row to the start of the next', () => {
  expect(createPathfinder(mapOf(['##.', '.##'])).find(at(2, 0), at(0, 1))).toBeNull();
});

test('the same query gives the same answer, even after the finder’s marks have wrapped round', () => {
  const finder = createPathfinder(mapOf(['....', '.##.', '....']));
  const first = finder.find(at(0, 1), at(3, 1));
  const copy = structuredClone(first);
  expect(finder.find(at(0, 1), at(3, 1))).toEqual(copy);
  // The repeat falls on the very mark that the first search left on the tiles.
  const fresh = createPathfinder(mapOf(['....', '.##.', '....']));
  fresh.find(at(0, 1), at(3, 1));
  for (let query = 1; query < 32_767; query++) fresh.find(at(0, 0), at(0, 0));
  expect(fresh.find(at(0, 1), at(3, 1))).toEqual(copy);
  expect(first).toEqual(copy);
});

test('the map is copied', () => {
  const map = mapOf(['.~.']);
  const finder = createPathfinder(map, { cost: (_from, to) => (to === '~' ? 5 : 1) });
  map.tiles.fill(0);
  map.terrains.reverse();
  expect(finder.find(at(0, 0), at(2, 0)).cost).toBe(6);
});

test('cost is asked only about terrains that meet', () => {
  const table = { ab: 1, ba: 1, bc: 2, cb: 2 };
  const finder = createPathfinder(mapOf(['abc']), { cost: (from, to) => table[from + to] });
  expect(finder.find(at(0, 0), at(2, 0)).cost).toBe(3);
});

test('a height map with more terrains than fit a table is still exact', () => {
  const cells = Array.from({ length: 33 }, (_, y) =>
    Array.from({ length: 33 }, (_, x) => String(((y * 33 + x) * 701) % 1089)),
  );
  const world = { cells, diagonals: true, cost: (from, to) => 0.5 + Math.max(0, to - from) / 100 };
  const map = mapOf(cells);
  expect(map.terrains.length).toBeGreaterThan(1024);
  expectCheapest(createPathfinder(map, world).find(at(0, 0), at(32, 20)), world, at(0, 0), at(32, 20));
});

describe('bad input names its cause', () => {
  const map = mapOf(['..', '..']);
  test.each([
    [() => createPathfinder(map).find(at(0, 0), at(2, 0)), 'goal (2, 0) is off the 2 × 2 map'],
    [() => createPathfinder(map).find(at(0, -1), at(0, 0)), 'start (0, -1) is off'],
    [() => createPathfinder(map).find(at(0.5, 0), at(0, 0)), 'start.x must be a whole number, but it is 0.5'],
    [() => createPathfinder(map).find(at(0, 0), at(0, NaN)), 'goal.y'],
    [() => createPathfinder(map).find(null, at(0, 0)), 'start must be an object'],
    ...[0, -1, NaN, undefined, '1'].map((rate) => [
      () => createPathfinder(map, { cost: () => rate }),
      'options.cost(".", ".")',
    ]),
    [() => createPathfinder(mapOf(['...']), { cost: () => 1e308 }).find(at(0, 0), at(2, 0)), 'overflows'],
    [() => createPathfinder(map, { cost: 1 }), 'options.cost must be a function'],
    [() => createPathfinder(map, { diagonals: 'no' }), 'options.diagonals'],
    [() => createPathfinder(map, { method: 'best' }), 'options.method'],
    [() => createPathfinder(map, null), 'options must be an object'],
    [() => createPathfinder(undefined), 'map must be an object'],
    [() => createPathfinder({ ...map, width: 4097 }), 'map.width must be a whole number from 1 to 4096'],
    [() => createPathfinder({ ...map, height: 3 }), 'map.tiles.length must be 6'],
    [() => createPathfinder({ ...map, tiles: [0, 0, 0, 0] }), 'map.tiles must be a Uint16Array'],
    [() => createPathfinder({ ...map, tiles: Uint16Array.of(0, 0, 7, 0) }), 'map.tiles[2]'],
    [() => createPathfinder({ ...map, terrains: [1] }), 'map.terrains[0]'],
  ])('case %#', (call, message) => {
    expect(call).toThrow(InputError);
    expect(call).toThrow(message);
  });
});
