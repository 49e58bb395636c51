import { checkFunction, describeValue, refuse } from '../checks.ts';
import type { TileMap } from '../maps/index.ts';
import { checkMap } from '../maps/internal.ts';

/**
 * The cost of a step of length 1 from one terrain to another: a positive number, or Infinity to
 * forbid the step. It must give the same answer each time.
 */
export type TerrainCost = (from: string, to: string) => number;

/** The four straight steps, then the diagonal that lies between each one and the next. */
export const DIRECTIONS: readonly { x: number; y: number; length: number }[] = [
  { x: 1, y: 0, length: 1 },
  { x: 0, y: 1, length: 1 },
  { x: -1, y: 0, length: 1 },
  { x: 0, y: -1, length: 1 },
  { x: 1, y: 1, length: Math.SQRT2 },
  { x: -1, y: 1, length: Math.SQRT2 },
  { x: -1, y: -1, length: Math.SQRT2 },
  { x: 1, y: -1, length: Math.SQRT2 },
];

/** Which steps a map allows and what they cost, worked out once for every search of it. */
export type GridRules = {
  width: number;
  height: number;
  diagonals: boolean;
  tiles: Uint16Array;
  /** For each tile, bit d is set if a step in DIRECTIONS[d] is allowed. */
  moves: Uint8Array;
  /** The cost per unit of length, between two terrains given by index. */
  rate: (from: number, to: number) => number;
  /** The lowest rate of any allowed step. A distance times this never overestimates. */
  cheapestRate: number;
  /** Whether every allowed step has that same rate. */
  uniform: boolean;
};

const WALLS = new Set(['#', '@', 'O', 'T']);
const defaultCost: TerrainCost = (_from, to) => (WALLS.has(to) ? Infinity : 1);

/** A table for this many terrains takes 8 MB. With more, the cost function is asked each time. */
const MOST_TABULATED_TERRAINS = 1024;

export function createGridRules(
  map: TileMap,
  options: { cost?: TerrainCost; diagonals?: boolean } = {},
): GridRules {
  checkMap(map);
  const { cost = defaultCost, diagonals = true } = options;
  checkFunction('options.cost', cost);
  if (typeof diagonals !== 'boolean') refuse('options.diagonals', 'true or false', diagonals);

  const { width, height } = map;
  // Not slice(), which a subclass may have made into a view.
  const tiles = new Uint16Array(map.tiles);
  const rate = createRates([...map.terrains], cost);
  const moves = new Uint8Array(tiles.length);
  let cheapest = Infinity;
  let dearest = 0;

  for (let direction = 0; direction < (diagonals ? 8 : 4); direction++) {
    const step = DIRECTIONS[direction];
    const offset = step.y * width + step.x;
    // A diagonal needs both straight steps beside it, so nothing squeezes between two walls.
    const needs = direction < 4 ? 0 : (1 << (direction - 4)) | (1 << ((direction - 3) % 4));
    for (let y = Math.max(0, -step.y); y < height - Math.max(0, step.y); y++) {
      const rowEnd = (y + 1) * width - Math.max(0, step.x);
      for (let tile = y * width + Math.max(0, -step.x); tile < rowEnd; tile++) {
        if ((moves[tile] & needs) !== needs) continue;
        const stepRate = rate(tiles[tile], tiles[tile + offset]);
        if (stepRate === Infinity) continue;
        moves[tile] |= 1 << direction;
        if (stepRate < cheapest) cheapest = stepRate;
        if (stepRate > dearest) dearest = stepRate;
      }
    }
  }
  const cheapestRate = Math.min(cheapest, dearest);
  return {
    width,
    height,
    diagonals,
    tiles,
    moves,
    rate,
    cheapestRate,
    uniform: cheapestRate === dearest,
  };
}

/** Asks for a pair's cost only when that pair meets on the map, so a table may leave the others out. */
function createRates(terrains: readonly string[], cost: TerrainCost): GridRules['rate'] {
  function ask(from: number, to: number): number {
    const rate: unknown = cost(terrains[from], terrains[to]);
    if (typeof rate === 'number' && rate > 0) return rate;
    const call = `options.cost(${describeValue(terrains[from])}, ${describeValue(terrains[to])})`;
    return refuse(call, 'a positive number or Infinity', rate);
  }
  const count = terrains.length;
  if (count > MOST_TABULATED_TERRAINS) return ask;
  const table = new Float64Array(count * count);
  return (from, to) => (table[from * count + to] ||= ask(from, to));
}
