import { clamp, type Vec2 } from '../../../lib/geometry/index.ts';
import type { TileMap } from '../../../lib/maps/index.ts';
import { MAX_TERRAINS, paintStroke, type Stroke } from '../../../lib/maps/internal.ts';
import type { Journey } from '../world/scene.ts';
import { guessKind, LETTERS, RATES, type Kind } from '../world/terrain.ts';

/** `map` keeps the file's own names, and `kinds` says what each one stands for. */
export type Layer = {
  /** A map from a format without layers has none. */
  name?: string;
  map: TileMap;
  kinds: Kind[];
  /** The rate of a step onto each terrain, or null for a wall. Without them, the kinds set the costs. */
  rates?: (number | null)[];
};

/** What the editor holds. The layers share the start and the goal, and `open` is the one in view. */
export type Draft = Journey & { layers: Layer[]; open: number };

export const MOST_LAYERS = 256;
/** In all layers together: two of the largest size. */
export const MOST_TILES = 2 ** 25;

export const ratesFor = (kinds: Kind[]): (number | null)[] => kinds.map((kind) => RATES[kind]);

/** Gives a map whose terrains are named by kind the letters that it will be saved with. */
export function draftFromScene(map: TileMap, journey: Journey): Draft {
  const kinds = map.terrains.map(guessKind);
  return { layers: [{ map: { ...map, terrains: kinds.map((kind) => LETTERS[kind]) }, kinds }], open: 0, ...journey };
}

export function changeLayer({ layers, open }: Draft, change: (layer: Layer) => Partial<Layer> | null): Partial<Draft> {
  const changed = change(layers[open]);
  return changed ? { layers: layers.with(open, { ...layers[open], ...changed }) } : {};
}

/** The start and the goal move only if that layer is too small to hold them. */
export function openLayer({ layers, start, goal }: Draft, open: number): Partial<Draft> {
  const { width, height } = layers[open].map;
  const inside = ({ x, y }: Vec2): Vec2 => ({ x: clamp(x, 0, width - 1), y: clamp(y, 0, height - 1) });
  return { open, start: inside(start), goal: inside(goal) };
}

/** A terrain takes the usual cost of its new look, unless the reader has given it one. */
export function withLook({ kinds, rates }: Layer, index: number, kind: Kind): Partial<Layer> {
  const isUsual = rates?.[index] === RATES[kinds[index]];
  return { kinds: kinds.with(index, kind), rates: isUsual ? rates.with(index, RATES[kind]) : rates };
}

/** Paints with the map's own terrain of that kind, and adds one if it has none. Null if nothing changes. */
export function paintLayer(layer: Layer, kind: Kind, stroke: Omit<Stroke, 'terrain'>): Partial<Layer> | null {
  const { map, kinds } = layer;
  if (kinds.includes(kind)) {
    const painted = paintStroke(map, { ...stroke, terrain: kinds.indexOf(kind) });
    return painted === map ? null : { map: painted };
  }
  if (kinds.length === MAX_TERRAINS) return null;
  let name = map.terrains.includes(LETTERS[kind]) ? kind : LETTERS[kind];
  while (map.terrains.includes(name)) name += '_';
  const extended = { ...map, terrains: [...map.terrains, name] };
  return {
    map: paintStroke(extended, { ...stroke, terrain: kinds.length }),
    kinds: [...kinds, kind],
    rates: layer.rates?.concat(RATES[kind]),
  };
}
