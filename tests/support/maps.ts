import * as fc from 'fast-check';
import { expect } from 'vitest';

/** Built without the library's readers, so that their faults cannot hide a finder's. */
export function mapOf(rows) {
  const cells = rows.flatMap((row) => [...row]);
  const terrains = [...new Set<string>(cells)];
  const tiles = Uint16Array.from(cells, (cell) => terrains.indexOf(cell as string));
  return { width: cells.length / rows.length, height: rows.length, terrains, tiles };
}

export function cellsOf({ width, height, terrains, tiles }) {
  return Array.from({ length: height }, (_, y) =>
    Array.from({ length: width }, (_, x) => terrains[tiles[y * width + x]]),
  );
}

/** The rules of a step, written straight from the documentation. Infinity if it is not allowed. */
function stepCost({ cells, cost, diagonals }, from, to) {
  const [dx, dy] = [Math.abs(to.x - from.x), Math.abs(to.y - from.y)];
  const rate = (x, y) => (cells[y]?.[x] === undefined ? Infinity : cost(cells[from.y][from.x], cells[y][x]));
  if (dx + dy === 1) return rate(to.x, to.y);
  const sidesOpen = rate(to.x, from.y) < Infinity && rate(from.x, to.y) < Infinity;
  return dx === 1 && dy === 1 && diagonals && sidesOpen ? Math.SQRT2 * rate(to.x, to.y) : Infinity;
}

/** Dijkstra's algorithm with no queue and no code from the library. */
export function cheapestCost(world, start, goal) {
  const waiting = world.cells.flatMap((row, y) => row.map((_, x) => ({ x, y, cost: Infinity })));
  waiting.find(({ x, y }) => x === start.x && y === start.y).cost = 0;
  for (;;) {
    const nearest = waiting.sort((a, b) => (a.cost > b.cost ? -1 : Number(a.cost < b.cost))).pop();
    if (nearest.cost === Infinity || (nearest.x === goal.x && nearest.y === goal.y)) return nearest.cost;
    for (const tile of waiting) tile.cost = Math.min(tile.cost, nearest.cost + stepCost(world, nearest, tile));
  }
}

/** The route joins the ends by legal steps, costs what it says, and nothing is cheaper. */
export function expectCheapest(route, world, start, goal) {
  const cheapest = cheapestCost(world, start, goal);
  if (cheapest === Infinity) return expect(route).toBeNull();
  expect(route.path[0]).toEqual(start);
  expect(route.path.at(-1)).toEqual(goal);
  const walked = route.path.slice(1).reduce((sum, tile, step) => sum + stepCost(world, route.path[step], tile), 0);
  expect(Math.abs(walked - route.cost)).toBeLessThanOrEqual(1e-13 * cheapest);
  expect(Math.abs(route.cost - cheapest)).toBeLessThanOrEqual(1e-13 * cheapest);
}

const LETTERS = ['a', 'b', 'c', 'd'];
const anyRate = fc.oneof(
  fc.constantFrom(1, Infinity, 1e11),
  fc.integer({ min: 1, max: 99 }).map((percent) => percent / 100),
  fc.integer({ min: 1, max: 20 }),
);

/** A small map with an uneven table of costs, and some journeys on it. */
export const anyWorld = fc
  .tuple(fc.integer({ min: 1, max: 10 }), fc.integer({ min: 1, max: 10 }))
  .chain(([width, height]) => {
    const exactly = (item, length) => fc.array(item, { minLength: length, maxLength: length });
    const tile = fc.record({ x: fc.nat(width - 1), y: fc.nat(height - 1) }).map(({ x, y }) => ({ x, y }));
    return fc.record({
      cells: exactly(exactly(fc.constantFrom(...LETTERS), width), height),
      table: exactly(exactly(anyRate, 4), 4),
      diagonals: fc.boolean(),
      journeys: exactly(fc.tuple(tile, tile), 3),
    });
  })
  .map((world) => ({ ...world, cost: (from, to) => world.table[LETTERS.indexOf(from)][LETTERS.indexOf(to)] }));
