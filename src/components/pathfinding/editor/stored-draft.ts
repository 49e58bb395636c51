import * as v from 'valibot';
import { clamp } from '../../../lib/geometry/index.ts';
import { MAX_SIDE, MAX_TERRAINS, packTiles, unpackTiles } from '../../../lib/maps/internal.ts';
import { integerFrom, numberFrom } from '../../kit/state/fields.ts';
import { HIGHEST_COST, LOWEST_COST } from '../world/cost-text.ts';
import { tileWithin, type Journey } from '../world/scene.ts';
import { KINDS } from '../world/terrain.ts';
import { MOST_LAYERS, MOST_TILES, type Draft, type Layer } from './draft.ts';

/** More would fit in no browser's storage, and would stall the page on the way to finding that out. */
const MOST_STORED_RUNS = 1_000_000;
const UNDO_BYTES = 256 * 2 ** 20;

function toStored({ layers, open, start, goal }: Draft): unknown {
  let room = MOST_STORED_RUNS;
  const stored = [];
  for (const { name, map, kinds, rates } of layers) {
    const { width, height, terrains, tiles, origin } = map;
    const runs = packTiles(tiles, room);
    if (!runs) return undefined;
    room -= runs.length / 2;
    stored.push({ name, width, height, terrains, runs, kinds, rates, origin });
  }
  return { layers: stored, open, start, goal };
}

const anyTile = tileWithin({ width: MAX_SIDE, height: MAX_SIDE });
const farPlace = integerFrom(-(2 ** 31), 2 ** 31);

const LAYER = v.object({
  name: v.optional(v.string()),
  width: integerFrom(1, MAX_SIDE),
  height: integerFrom(1, MAX_SIDE),
  terrains: v.pipe(v.array(v.string()), v.maxLength(MAX_TERRAINS)),
  runs: v.array(integerFrom(0, MAX_SIDE ** 2)),
  kinds: v.array(v.picklist(KINDS)),
  rates: v.optional(v.array(v.nullable(numberFrom(LOWEST_COST, HIGHEST_COST)))),
  origin: v.optional(v.object({ x: farPlace, y: farPlace })),
});

/** Null if its parts do not agree. */
function unpacked({ name, runs, kinds, rates, ...shape }: v.InferOutput<typeof LAYER>): Layer | null {
  const { width, height, terrains } = shape;
  const agrees =
    [kinds, rates ?? kinds].every(({ length }) => length === terrains.length) &&
    runs.every((value, index) => index % 2 === 1 || value < terrains.length);
  const tiles = agrees ? unpackTiles(runs, width * height) : null;
  return tiles && { name, map: { ...shape, tiles }, kinds, rates };
}

const schema: v.GenericSchema<unknown, Draft> = v.pipe(
  v.object({
    layers: v.pipe(v.array(LAYER), v.maxLength(MOST_LAYERS)),
    open: integerFrom(0, MOST_LAYERS),
    start: anyTile,
    goal: anyTile,
  }),
  v.rawTransform(({ dataset: { value }, addIssue, NEVER }) => {
    const shown = value.layers.at(value.open);
    const fits =
      shown &&
      [value.start, value.goal].every(({ x, y }) => x < shown.width && y < shown.height) &&
      value.layers.reduce((sum, { width, height }) => sum + width * height, 0) <= MOST_TILES;
    const layers = fits ? value.layers.map(unpacked) : [null];
    if (layers.every((layer) => layer !== null)) return { ...value, layers };
    addIssue();
    return NEVER;
  }),
);

/** Version 1 held a single layer, with its fields at the top. */
function intoLayers(stored: unknown): unknown {
  const { start, goal, ...layer } = stored as Journey;
  return { layers: [layer], open: 0, start, goal };
}

/** What the definitions of the editors have in common. */
export const EDITOR = {
  version: 2,
  migrations: { 1: intoLayers },
  wide: true,
  saved: true,
  schema,
  toStored,
  undoSteps: ({ layers }: Draft): number =>
    clamp(Math.floor(UNDO_BYTES / layers.reduce((sum, { map }) => sum + map.tiles.byteLength, 0)), 1, 200),
};
