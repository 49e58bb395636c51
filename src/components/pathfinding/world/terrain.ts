import type { TileMap } from '../../../lib/maps/index.ts';
import type { TerrainCost } from '../../../lib/pathfinding/index.ts';
import { createGridRules, type GridRules } from '../../../lib/pathfinding/internal.ts';
import { formatNumber } from '../../kit/format.ts';

/** The terrains that can be entered, in the order of a cost table's rows and columns. */
export const GROUNDS = ['grass', 'water', 'bridge', 'fire'] as const;
export const KINDS = [...GROUNDS, 'wall', 'tree'] as const;
export type Kind = (typeof KINDS)[number];

export const LETTERS: Record<Kind, string> = { grass: '.', water: '~', bridge: '=', fire: '^', wall: '#', tree: 'T' };

/** `table[from][to]`, with null for a forbidden step, as JSON has no Infinity. */
export type CostTable = (number | null)[][];

export const FIRE = 1e11;
/** The row for grass is the post's. It lists no others. */
export const COSTS: CostTable = [
  [1, 10, 1, FIRE],
  [1, 3, 1, FIRE],
  [1, 10, 1, FIRE],
  [1, 10, 1, FIRE],
];

/** For costs that depend only on the tile that is stepped onto. */
export const RATES: Record<Kind, number | null> = { grass: 1, water: 5, bridge: 0.5, fire: 50, wall: null, tree: null };

export function costFrom(table: CostTable): TerrainCost {
  const grounds: readonly string[] = GROUNDS;
  return (from, to) => table[grounds.indexOf(from)]?.[grounds.indexOf(to)] ?? Infinity;
}

export function withCosts(...changes: [from: Kind, to: Kind, cost: number | null][]): CostTable {
  const table = COSTS.map((row) => [...row]);
  for (const [from, to, cost] of changes) table[KINDS.indexOf(from)][KINDS.indexOf(to)] = cost;
  return table;
}

export function rulesFor(map: TileMap, table = COSTS): GridRules {
  return createGridRules(map, { cost: costFrom(table) });
}

export function isSolid(kind: string): boolean {
  return kind === 'wall' || kind === 'tree';
}

export function formatCost(cost: number | undefined): string {
  if (cost === undefined) return 'no route';
  return cost < 1e9 ? formatNumber(cost, 1) : `${formatNumber(cost / 1e9)} billion`;
}

/** The letters of Moving AI maps, and the usual 0 for floor and 1 for wall. */
const OTHER_NAMES: Partial<Record<Kind, string[]>> = { water: ['W', 'S'], wall: ['@', 'O', 'X', 'x', '1'] };

/** What a file's terrain most likely stands for. */
export function guessKind(name: string): Kind {
  const fits = (kind: Kind): boolean | undefined =>
    name === LETTERS[kind] || name.toLowerCase() === kind || OTHER_NAMES[kind]?.includes(name);
  return KINDS.find(fits) ?? 'grass';
}
