import { checkObject, describeValue, refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';
import { decodeText } from '../text/index.ts';
import { layerNames, readLayer, type LayeredMap } from './layered-map.ts';
import { isSiteFile, readMapFile } from './map-file.ts';
import { markupOf, readGridText } from './read-grid.ts';
import { readTiledJson } from './read-tiled-json.ts';
import { readTmx } from './read-tmx.ts';
import { MAX_MAP_MEGABYTES, type TileMap } from './tile-map.ts';
import { packedLayers } from './tiled-tiles.ts';

/** Options for {@link readMap}. */
export type ReadMapOptions = {
  /**
   * The layer to read: its own name, or a name from {@link listLayers}. The default is a Tiled
   * map's first, or the one that was open in the editor. Naming one is an error for a map without
   * layers.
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
  const file = layersIn(text);
  if (file && layerNames(file).length > 0) return readLayer(file, layer);
  const map = file ? readLayer(file) : readGridText(text);
  if (layer !== undefined) {
    throw new InputError(
      `options.layer is ${describeValue(layer)}, but this kind of map has no layers.`,
    );
  }
  return map;
}

/**
 * The names of a Tiled map's tile layers, in the file's order, also once the site's editor has
 * saved it. Any other map has none. A layer in a group is `"group/layer"`, and a repeated name
 * gains a number, as in `"walls (2)"`.
 *
 * @param data - The file's text, or its bytes.
 */
export function listLayers(data: string | Uint8Array): string[] {
  const file = readLayers(data);
  return file ? layerNames(file) : [];
}

/** Every layer of a Tiled map or of an editor's file, still packed. Null for any other format. */
export function readLayers(data: string | Uint8Array): LayeredMap | null {
  return layersIn(decodeText(data, MAX_MAP_MEGABYTES));
}

function layersIn(text: string): LayeredMap | null {
  const markup = markupOf(text);
  if (markup !== 'XML' && isSiteFile(text)) return readMapFile(text);
  return markup && packedLayers(markup === 'XML' ? readTmx(text) : readTiledJson(text));
}
