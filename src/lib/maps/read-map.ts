import { checkObject, describeValue, refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';
import { decodeText } from '../text/index.ts';
import { markupOf, readGridText } from './read-grid.ts';
import { readTiledJson } from './read-tiled-json.ts';
import { readTmx } from './read-tmx.ts';
import { MAX_MAP_MEGABYTES, type TileMap } from './tile-map.ts';
import { chooseLayer, namesOf, type TiledMap } from './tiled-layers.ts';
import { layerTiles } from './tiled-tiles.ts';

/** Options for {@link readMap}. */
export type ReadMapOptions = {
  /**
   * The tile layer of a Tiled map to read: its own name, or a name from {@link listLayers}. The
   * default is the first. Naming one is an error for a format without layers.
   */
  layer?: string;
};

/**
 * Reads a map in any format that the library knows, and tells which from the content: those of
 * {@link readGrid}, and Tiled's TMX and JSON. Use this call for files that other people choose.
 *
 * In a Tiled map, a terrain's name is its tile id in decimal, without the flip bits, and `"0"` is
 * empty. No tileset file is needed. An infinite map is read as the box round all its chunks.
 *
 * @param data - The file's text, or its bytes.
 * @throws An `InputError` for a file that is no map, is damaged, is hexagonal or staggered, or is
 * past the limits of {@link readGrid}.
 */
export function readMap(data: string | Uint8Array, options: ReadMapOptions = {}): TileMap {
  checkObject('options', options);
  const { layer } = options;
  if (layer !== undefined && typeof layer !== 'string') refuse('options.layer', 'text', layer);
  const text = decodeText(data, MAX_MAP_MEGABYTES);
  const tiled = readTiled(text);
  if (tiled) return layerTiles(tiled, chooseLayer(tiled.layers, layer));
  const map = readGridText(text);
  if (layer !== undefined) {
    throw new InputError(
      `options.layer is ${describeValue(layer)}, but this kind of map has no layers.`,
    );
  }
  return map;
}

/**
 * The names of a Tiled map's tile layers, in the file's order, and none for any other format. A
 * layer in a group is `"group/layer"`, and a repeated name gains a number, as in `"walls (2)"`.
 *
 * @param data - The file's text, or its bytes.
 */
export function listLayers(data: string | Uint8Array): string[] {
  return namesOf(readTiled(decodeText(data, MAX_MAP_MEGABYTES))?.layers ?? []);
}

function readTiled(text: string): TiledMap | null {
  const markup = markupOf(text);
  return markup && (markup === 'XML' ? readTmx(text) : readTiledJson(text));
}
