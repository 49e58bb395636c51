import { checkObject, describeValue } from '../checks.ts';
import { InputError } from '../input-error.ts';
import { readGrid } from './read-grid.ts';
import type { TileMap } from './tile-map.ts';

/** Options for {@link readMap}. */
export type ReadMapOptions = {
  /** The layer to read. Naming one is an error for a format without layers, as all of today's are. */
  layer?: string;
};

/**
 * Reads a map in any format that the library knows, and tells which from the content.
 * These are the formats of {@link readGrid}. Use this call for files that other people choose.
 *
 * @param data - The file's text, or its bytes.
 * @throws An `InputError` for a file that is no map, is damaged, or is past the limits of {@link readGrid}.
 */
export function readMap(data: string | Uint8Array, options: ReadMapOptions = {}): TileMap {
  checkObject('options', options);
  const map = readGrid(data);
  if (options.layer !== undefined) {
    throw new InputError(
      `options.layer is ${describeValue(options.layer)}, but this kind of map has no layers.`,
    );
  }
  return map;
}
