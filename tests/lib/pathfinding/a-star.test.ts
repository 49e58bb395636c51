import * as fc from 'fast-check';
import { InputError } from 'moving-parts';
import { aStar, aStarSteps } from 'moving-parts/pathfinding';
import { expect, test } from 'vitest';
import { tileAt } from '../../../src/lib/maps/internal.ts';
import * as internal from '../../../src/lib/pathfinding/internal.ts';
import { anyWorld, cheapestCost, expectCheapest, mapOf } from '../../support/maps.ts';

const { createGridRules, gridProblem, runSearch, searchAfter, stopAtFirstTouch, traceSearch } = internal;

function graph(edges, guesses = {}) {
  return {
    start: 'S',
    isGoal: (node) => node === 'G',
    heuristic: (node) => guesses[node] ?? 0,
    neighbors: (from) => Object.entries(edges[from] ?? {}).map(([node, cost]) => ({ node, cost })),
  };
}

test('the plain search finds the cheapest path with either queue, and by the same steps', async () => {
  await fc.assert(
    fc.property(anyWorld, (world) => {
      const map = mapOf(world.cells);
      const [start, goal] = world.journeys[0];
      const problem = gridProblem(createGridRules(map, world), start, goal);
      const route = aStar(problem);
      expectCheapest(route && { ...route, path: route.path.map((node) => tileAt(map, node)) }, world, start, goal);
      expect(runSearch(problem, internal.createSortedArray)).toEqual(route);
    }),
    { numRuns: 300 },
  );
});

test('a weight w above 1 costs at most w times the cheapest', async () => {
  await fc.assert(
    fc.property(anyWorld, fc.integer({ min: 11, max: 40 }), (world, tenths) => {
      const [start, goal] = world.journeys[0];
      const route = runSearch(
        gridProblem(createGridRules(mapOf(world.cells), world), start, goal, { weight: tenths / 10 }),
      );
      expect(route?.cost ?? Infinity).toBeLessThanOrEqual(
        (tenths / 10) * cheapestCost(world, start, goal) * (1 + 1e-12),
      );
    }),
  );
});

test('a guess that is low enough but uneven makes it take a node again, and stay exact', () => {
  const problem = graph({ S: { A: 1, B: 3 }, A: { B: 1 }, B: { G: 5 } }, { A: 6 });
  expect(aStar(problem)).toEqual({ path: ['S', 'A', 'B', 'G'], cost: 7 });
  expect(traceSearch(problem).taken.map(({ node }) => node)).toEqual(['S', 'B', 'A', 'B', 'G']);
});

test('rounding alone never makes it take a tile twice', () => {
  const rules = createGridRules(
    mapOf(Array.from({ length: 40 }, (_, y) => '.'.repeat(30) + (y < 38 ? '#' : '.') + '...')),
  );
  const { taken } = traceSearch(gridProblem(rules, { x: 0, y: 3 }, { x: 33, y: 0 }));
  expect(new Set(taken.map(({ node }) => node)).size).toBe(taken.length);
});

test('it yields each reach and take in order, then returns the route', () => {
  const steps = aStarSteps(graph({ S: { G: 5, A: 1 }, A: { G: 1 } }));
  const seen = [];
  let step = steps.next();
  for (; !step.done; step = steps.next())
    seen.push(`${step.value.type} ${step.value.visit.node} ${step.value.visit.g}`);
  expect(seen).toEqual(['reach S 0', 'take S 0', 'reach G 5', 'reach A 1', 'take A 1', 'reach G 2', 'take G 2']);
  expect(step.value).toEqual({ path: ['S', 'A', 'G'], cost: 2 });
});

test('stopping at first touch returns the dearer route', () => {
  expect(stopAtFirstTouch(graph({ S: { G: 5, A: 1 }, A: { G: 1 } }))).toEqual({ path: ['S', 'G'], cost: 5, takes: 1 });
  expect(stopAtFirstTouch(graph({ S: { A: 1 } }))).toBeNull();
});

test('the head of a replayed open list is always the node that is taken next', () => {
  const rules = createGridRules(mapOf(['.....', '..#..', '.##..', '.....']));
  const trace = traceSearch(gridProblem(rules, { x: 0, y: 2 }, { x: 4, y: 1 }));
  expect(trace.taken.length).toBeGreaterThan(5);
  trace.taken.forEach((next, takes) => expect(searchAfter(trace, takes).open[0]).toBe(next));
});

test('free steps and forbidden steps work, and no route is null', () => {
  expect(aStar(graph({ S: { A: 0 }, A: { S: 0, G: 0 } })).cost).toBe(0);
  expect(aStar(graph({ S: { G: Infinity } }))).toBeNull();
});

test('objects are told apart by key, and an endless graph is stopped', () => {
  const line = {
    start: { x: 0 },
    isGoal: ({ x }) => x === 30,
    neighbors: ({ x }) => [x - 1, x + 1].map((next) => ({ node: { x: next }, cost: 1 })),
    maxVisits: 1000,
  };
  expect(aStar({ ...line, key: ({ x }) => x }).cost).toBe(30);
  expect(() => aStar(line)).toThrow(/maxVisits \(1000\).*problem\.key/);
});

test.each([
  [graph({ S: { G: -1 } }), 'A cost from problem.neighbors'],
  [graph({ S: { G: NaN } }), 'A cost from problem.neighbors'],
  [graph({ S: { G: 1 } }, { G: NaN }), 'problem.heuristic'],
  [{ ...graph({}), neighbors: () => 3 }, 'The result of problem.neighbors'],
  [{ ...graph({}), neighbors: () => ['G'] }, 'A step from problem.neighbors'],
  [{ ...graph({}), isGoal: undefined }, 'problem.isGoal'],
  [{ ...graph({}), start: undefined }, 'problem.start'],
  [null, 'problem must be an object'],
])('bad problem %# is refused by name', (problem, message) => {
  expect(() => aStar(problem)).toThrow(InputError);
  expect(() => aStar(problem)).toThrow(message);
});
