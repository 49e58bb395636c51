import * as v from 'valibot';
import type { TileMap } from '../../../lib/maps/index.ts';
import {
  MAX_SIDE,
  MAX_TERRAINS,
  packTiles,
  paintStroke,
  unpackTiles,
  type Stroke,
} from '../../../lib/maps/internal.ts';
import { integerFrom, numberFrom } from '../../kit/state/fields.ts';
import { HIGHEST_COST, LOWEST_COST } from '../world/cost-text.ts';
import { tileWithin, type Journey } from '../world/scene.ts';
import { guessKind, KINDS, LETTERS, RATES, type Kind } from '../world/terrain.ts';

/** What the editor holds. `map` keeps the file's own names, and `kinds` says what each one stands for. */
export type Draft = Journey & {
  map: TileMap;
  kinds: Kind[];
  /** The rate of a step onto each terrain, or null for a wall. Without them, the kinds set the costs. */
  rates?: (number | null)[];
  /** The Tiled file that the map is a layer of. It is not stored. */
  source?: { file: File; layers: string[]; layer: string };
};

/** More would fit in no browser's storage, and would stall the page on the way to finding that out. */
const MOST_STORED_RUNS = 1_000_000;

export function draftToStored({ map, kinds, start, goal, rates }: Draft): unknown {
  const { width, height, terrains, tiles } = map;
  const runs = packTiles(tiles, MOST_STORED_RUNS);
  return runs ? { width, height, terrains, runs, kinds, start, goal, rates } : undefined;
}

const anyTile = tileWithin({ width: MAX_SIDE, height: MAX_SIDE });

export const DRAFT_SCHEMA: v.GenericSchema<unknown, Draft> = v.pipe(
  v.object({
    width: integerFrom(1, MAX_SIDE),
    height: integerFrom(1, MAX_SIDE),
    terrains: v.pipe(v.array(v.string()), v.maxLength(MAX_TERRAINS)),
    runs: v.array(integerFrom(0, MAX_SIDE ** 2)),
    kinds: v.array(v.picklist(KINDS)),
    rates: v.optional(v.array(v.nullable(numberFrom(LOWEST_COST, HIGHEST_COST)))),
    start: anyTile,
    goal: anyTile,
  }),
  v.rawTransform(({ dataset, addIssue, NEVER }) => {
    const { width, height, terrains, runs, kinds, rates, start, goal } = dataset.value;
    const consistent =
      [kinds, rates ?? kinds].every(({ length }) => length === terrains.length) &&
      [start, goal].every(({ x, y }) => x < width && y < height) &&
      runs.every((value, index) => index % 2 === 1 || value < terrains.length);
    const tiles = consistent ? unpackTiles(runs, width * height) : null;
    if (tiles) return { map: { width, height, terrains, tiles }, kinds, rates, start, goal, source: undefined };
    addIssue();
    return NEVER;
  }),
);

/** Gives a map whose terrains are named by kind the letters that it will be saved with. */
export function draftFromScene(map: TileMap, journey: Journey): Draft {
  const kinds = map.terrains.map(guessKind);
  return { map: { ...map, terrains: kinds.map((kind) => LETTERS[kind]) }, kinds, ...journey };
}

/** Paints with the map's own terrain of that kind, and adds one if it has none. */
export function paintDraft(draft: Draft, kind: Kind, stroke: Omit<Stroke, 'terrain'>): Partial<Draft> {
  const { map, kinds } = draft;
  if (kinds.includes(kind)) return { map: paintStroke(map, { ...stroke, terrain: kinds.indexOf(kind) }) };
  if (kinds.length === MAX_TERRAINS) return {};
  let name = map.terrains.includes(LETTERS[kind]) ? kind : LETTERS[kind];
  while (map.terrains.includes(name)) name += '_';
  const extended = { ...map, terrains: [...map.terrains, name] };
  return {
    map: paintStroke(extended, { ...stroke, terrain: kinds.length }),
    kinds: [...kinds, kind],
    rates: draft.rates?.concat(RATES[kind]),
  };
}
