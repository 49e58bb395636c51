// The JSON that the site's map editors save. docs/formats.md describes it.
import { checkInteger, checkObject, isArray, refuse } from '../checks.ts';
import type { Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { readVersionedJson } from '../text/index.ts';
import type { LayeredMap, PackedLayer, Terrain } from './layered-map.ts';
import { MAX_MAP_MEGABYTES, MAX_SIDE, MAX_TERRAINS, type TileMap } from './tile-map.ts';
import { FARTHEST_CHUNK } from './tiled-layers.ts';

const FILE = {
  noun: 'map',
  format: 'moving-parts/map',
  version: 1,
  megabytes: MAX_MAP_MEGABYTES,
};
const BASE = 36;

type FileLayer = { name?: string; terrains: Terrain[]; rows: string[]; origin?: Vec2 };
type MapFile = { start?: Vec2; goal?: Vec2; openLayer?: number; layers: FileLayer[] };

export type MapToWrite = {
  start: Vec2;
  goal: Vec2;
  open: number;
  layers: { name?: string; map: TileMap; looks: string[]; costs?: (number | null)[] }[];
};

/** How many characters each tile of a row takes. */
const digitsFor = (terrains: readonly unknown[]): number =>
  (terrains.length - 1).toString(BASE).length;

/** True for any of the site's JSON files, even a damaged one, so that a refusal names the cause. */
export function isSiteFile(text: string): boolean {
  return /"format"\s*:\s*"moving-parts\\?\//.test(text);
}

export function writeMapFile({ start, goal, open, layers }: MapToWrite): string {
  const written = layers.map(({ name, map, looks, costs }): FileLayer => {
    const digits = digitsFor(map.terrains);
    const codes = map.terrains.map((_, index) => index.toString(BASE).padStart(digits, '0'));
    const rowAt = (y: number): string =>
      Array.from(
        map.tiles.subarray(y * map.width, (y + 1) * map.width),
        (tile) => codes[tile],
      ).join('');
    return {
      name,
      origin: map.origin,
      terrains: map.terrains.map((own, at) => ({
        name: own,
        look: looks[at],
        cost: costs?.[at],
      })),
      rows: Array.from({ length: map.height }, (_, y) => rowAt(y)),
    };
  });
  const { format, version, megabytes } = FILE;
  const file = { format, version, start, goal, openLayer: open, layers: written };
  const text = `${JSON.stringify(file, null, 2)}\n`;
  // A file that could not be opened again must not pass for a saved map.
  if (new TextEncoder().encode(text).length > megabytes * 2 ** 20) {
    throw new InputError(
      `It would be larger than ${megabytes} MB, which is the limit. Export its layers one by one.`,
    );
  }
  return text;
}

/** Looks, costs, the start and the goal are passed on unchecked, for whoever uses them. */
export function readMapFile(text: string): LayeredMap {
  const { start, goal, openLayer = 0, layers } = readVersionedJson(text, FILE) as MapFile;
  checkList('layers', layers, Infinity);
  checkInteger('openLayer', openLayer, 0, layers.length - 1);
  const packed = layers.map((layer, index) => packedLayer(`layers[${index}]`, layer));
  return { layers: packed, open: openLayer, start, goal };
}

function checkList(name: string, list: unknown[], longest: number): void {
  if (!isArray(list)) refuse(name, 'an array', list);
  if (list.length === 0) throw new InputError(`${name} is empty.`);
  checkInteger(`${name}.length`, list.length, 1, longest);
}

function packedLayer(label: string, layer: FileLayer): PackedLayer {
  checkObject(label, layer);
  const { name, terrains, rows, origin } = layer;
  if (typeof (name ?? '') !== 'string') refuse(`${label}.name`, 'text', name);
  checkList(`${label}.terrains`, terrains, MAX_TERRAINS);
  for (const [index, terrain] of terrains.entries()) {
    if (typeof terrain?.name !== 'string')
      refuse(`${label}.terrains[${index}].name`, 'text', terrain?.name);
  }
  checkList(`${label}.rows`, rows, MAX_SIDE);
  for (const [y, row] of rows.entries()) {
    if (typeof row !== 'string') refuse(`${label}.rows[${y}]`, 'text', row);
    if (row.length !== rows[0].length)
      refuse(
        `The length of ${label}.rows[${y}]`,
        `${rows[0].length}, like the first`,
        row.length,
      );
  }
  const [width, height] = [rows[0].length / digitsFor(terrains), rows.length];
  checkInteger(`The width of ${label}`, width, 1, MAX_SIDE);
  for (const axis of origin === undefined ? [] : (['x', 'y'] as const))
    checkInteger(
      `${label}.origin.${axis}`,
      origin?.[axis] ?? NaN,
      -FARTHEST_CHUNK,
      FARTHEST_CHUNK,
    );
  return {
    path: name?.split('/') ?? [],
    terrains,
    size: () => width * height,
    unpack: () => ({
      width,
      height,
      terrains: terrains.map((terrain) => terrain.name),
      tiles: tilesOf(label, layer, width),
      ...(origin && { origin: { x: origin.x, y: origin.y } }),
    }),
  };
}

function tilesOf(label: string, { terrains, rows }: FileLayer, width: number): Uint16Array {
  const digits = digitsFor(terrains);
  const tiles = new Uint16Array(width * rows.length);
  for (const [y, row] of rows.entries()) {
    // parseInt would stop at a stray character, and say nothing.
    const stray = Math.floor(row.search(/[^\da-z]/i) / digits);
    for (let x = 0; x < width; x++) {
      const code = row.slice(x * digits, (x + 1) * digits);
      const terrain = parseInt(code, BASE);
      if (x === stray || terrain >= terrains.length) {
        const last = (terrains.length - 1).toString(BASE);
        refuse(`Tile (${x}, ${y}) of ${label}`, `a terrain's number, from 0 to ${last}`, code);
      }
      tiles[y * width + x] = terrain;
    }
  }
  return tiles;
}
