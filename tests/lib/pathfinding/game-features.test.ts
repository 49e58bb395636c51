import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/index.ts';
import { createPathfinder } from '../../../src/lib/pathfinding/index.ts';
import { createGridRules, tiedRoutes } from '../../../src/lib/pathfinding/internal.ts';
import { anyGame, Model } from '../../support/game-maps.ts';
import { mapOf } from '../../support/maps.ts';

const at = (x, y) => ({ x, y });

test.each(['astar', 'landmarks', 'jump'] as const)('%s goes to the nearest tile that it can reach', (method) => {
  const finder = createPathfinder(mapOf(['....', '.##.', '.#.#', '.##.']), { diagonals: false, method });
  expect(finder.find(at(0, 0), at(3, 3))).toBeNull();
  expect(finder.findNearest(at(0, 0), at(3, 3)).path.at(-1)).toEqual(at(3, 1));
});

test('a third teleporter replaces the oldest, and a wall on a pad turns the pair off', () => {
  const finder = createPathfinder(mapOf(['..#..#..']));
  finder.placeTeleporter(at(0, 0));
  finder.placeTeleporter(at(3, 0));
  expect(finder.find(at(1, 0), at(4, 0))).toEqual({ path: [at(1, 0), at(0, 0), at(3, 0), at(4, 0)], cost: 3 });
  expect(finder.placeTeleporter(at(7, 0))).toEqual([at(3, 0), at(7, 0)]);
  expect(finder.find(at(1, 0), at(4, 0))).toBeNull();
  expect(finder.find(at(6, 0), at(4, 0)).cost).toBe(3);
  finder.setTile(at(3, 0), '#');
  expect(finder.find(at(6, 0), at(4, 0))).toBeNull();
});

test('an edit changes neither the caller’s map nor earlier results, and a refused one changes nothing', () => {
  const map = mapOf(['...']);
  const finder = createPathfinder(map, { cost: (_from, to) => ({ '.': 1, '~': 5 })[to] });
  const [route, field] = [finder.find(at(0, 0), at(2, 0)), finder.flowField(at(2, 0))];
  finder.setTile(at(1, 0), '~');
  expect(() => finder.setTile(at(1, 0), 'lava')).toThrow(/options.cost\(.*"lava"/);
  expect([route.cost, field.costs[0], finder.find(at(0, 0), at(2, 0)).cost]).toEqual([2, 2, 6]);
  expect(map).toEqual(mapOf(['...']));
});

test('smoothing keeps the corner that a thin line would slip past, and drops it once the wall is gone', () => {
  const finder = createPathfinder(mapOf(['...', '.#.']));
  const { path } = finder.find(at(0, 0), at(2, 1));
  expect(finder.smooth(path)).toEqual({ path: [at(0, 0), at(2, 0), at(2, 1)], cost: 3 });
  finder.setTile(at(1, 1), '.');
  expect(finder.smooth(path)).toEqual({ path: [at(0, 0), at(2, 1)], cost: Math.hypot(2, 1) });
});

test('a smoothed route never costs more, and its body meets no wall and no dearer ground', async () => {
  const rates = { a: 1, b: Infinity, c: 4, d: 0.5 };
  let shortCuts = 0;
  const property = fc.property(anyGame({ longest: 20 }), ({ cells, options, anyTile }) => {
    const finder = createPathfinder(mapOf(cells), { ...options, cost: (_from, to) => rates[to] });
    const route = finder.findNearest(anyTile(), anyTile());
    const smooth = finder.smooth(route.path);
    expect(smooth.cost).toBeLessThanOrEqual(route.cost + 1e-9);
    const under = ({ x, y }) =>
      cells.flatMap((row, top) =>
        row.flatMap((cell, left) => {
          const overlaps = (edge, body) => edge + 1 > body + 1e-9 && edge < body + options.size - 1e-9;
          return overlaps(left, x) && overlaps(top, y) ? [{ place: `${left},${top}`, rate: rates[cell] }] : [];
        }),
      );
    const indexes = smooth.path.map((point) => route.path.findIndex(({ x, y }) => x === point.x && y === point.y));
    expect([indexes[0], indexes.at(-1)]).toEqual([0, route.path.length - 1]);
    for (let leg = 1; leg < indexes.length; leg++) {
      const [from, ...replaced] = route.path.slice(indexes[leg - 1], indexes[leg] + 1);
      const to = replaced.at(-1);
      const [dx, dy] = [to.x - from.x, to.y - from.y];
      if (Math.abs(dx) === Math.abs(dy) && replaced.length === Math.abs(dx)) continue;
      if (dx && dy) shortCuts++;
      const paid = Math.min(...replaced.map((tile) => Math.max(...under(tile).map(({ rate }) => rate))));
      const left = under(from).map(({ place }) => place);
      for (let t = 0; t <= 1; t += 1 / 64) {
        const met = under(at(from.x + t * dx, from.y + t * dy)).filter(({ place }) => !left.includes(place));
        expect(Math.max(...met.map(({ rate }) => rate))).toBeLessThanOrEqual(paid);
      }
    }
  });
  await fc.assert(property, { numRuns: 400 });
  expect(shortCuts).toBeGreaterThan(20);
});

test('smoothing keeps a teleport', () => {
  const finder = createPathfinder(mapOf(['...#...']), { teleportCost: 0.5 });
  for (const pad of [at(2, 0), at(4, 0)]) finder.placeTeleporter(pad);
  const smooth = finder.smooth(finder.find(at(0, 0), at(6, 0)).path);
  expect(smooth).toEqual({ path: [at(0, 0), at(2, 0), at(4, 0), at(6, 0)], cost: 4.5 });
});

test('following a flow field from any tile is a cheapest route to the best of its goals', async () => {
  const property = fc.property(anyGame(), ({ cells, options, anyTile }) => {
    const [model, map] = [new Model(cells, options), mapOf(cells)];
    const finder = createPathfinder(map, options);
    for (const pad of [anyTile(), anyTile()]) {
      finder.placeTeleporter(pad);
      model.place(pad, '');
    }
    const goals = [anyTile(), anyTile()];
    const { costs, next } = finder.flowField(goals);
    for (const start of [anyTile(), anyTile(), anyTile()]) {
      const first = start.y * map.width + start.x;
      const path = [];
      for (let tile = first; tile >= 0; tile = next[tile]) path.push(model.tiles[tile]);
      const route = costs[first] < Infinity ? { path, cost: costs[first] } : null;
      model.expectRoute(route, start, path.at(-1), Math.min(...goals.map(model.costsFrom(start))));
      expect(route ? goals : [start]).toContainEqual(path.at(-1));
    }
  });
  await fc.assert(property);
});

test('on open ground, the routes that tie are the orders of their steps', () => {
  const ties = tiedRoutes(createGridRules(mapOf(Array(3).fill('......'))), at(0, 0), at(5, 2));
  const routes = Array.from({ length: 10 }, (_, index) => JSON.stringify(ties.routeAt(index / 9)));
  expect([ties.count, new Set(routes).size]).toEqual([10, 10]);
});

const map = mapOf(['...', '.#.']);
const create = (options) => createPathfinder(map, options);
const huge = { width: 4096, height: 2048, terrains: ['.'], tiles: new Uint16Array(2 ** 23) };
test.each([
  [() => create({ size: 1.5 }), 'options.size'],
  [() => create({ turnCost: -1 }), 'options.turnCost'],
  [() => create({ teleportCost: NaN }), 'options.teleportCost'],
  [() => create({ method: 'jump', turnCost: 1 }), 'cannot price turns'],
  [() => create({ landmarks: 4 }), 'needs options.method'],
  [() => create({ method: 'landmarks', landmarks: 33 }), 'from 1 to 32'],
  [() => create({ method: 'landmarks', landmarks: [at(3, 0)] }), 'options.landmarks[0] (3, 0) is off'],
  [() => createPathfinder(huge, { method: 'landmarks', landmarks: 9 }), 'from 1 to 8'],
  [() => createPathfinder(huge, { turnCost: 1 }), 'up to 4194304 tiles'],
  [() => create({}).setTile(at(0, 2), '#'), 'tile (0, 2) is off'],
  [() => create({}).setTile(at(0, 0), 1 as never), 'terrain must be'],
  [() => create({}).placeTeleporter(at(0.5, 0)), 'tile.x'],
  [() => create({}).findNearest(at(0, 0), at(9, 9)), 'goal (9, 9)'],
  [() => create({}).smooth([at(0, 1), at(1, 1)]), 'path[1] (1, 1) is not one allowed step'],
  [() => create({}).flowField([]), 'goals must be'],
  [() => create({ turnCost: 1 }).flowField(at(0, 0)), 'cannot price turns'],
])('bad input %# is refused with its cause', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
