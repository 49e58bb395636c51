import { describeValue } from '../checks.ts';
import { InputError } from '../input-error.ts';
import type { Line } from './lines.ts';
import { lettersOf } from './read-letters.ts';
import { drawMap, MAX_SIDE, type TileMap } from './tile-map.ts';

export function isMovingAi(firstLine: Line): boolean {
  return /^\s*(type\s+[a-z-]+|(height|width)\s+\d+)\s*$/i.test(firstLine.text);
}

/** The benchmark format: `type`, `height` and `width` lines, then `map`, then one letter a tile. */
export function readMovingAi(lines: readonly Line[]): TileMap {
  const headerLength = lines.findIndex((line) => /^\s*map\s*$/i.test(line.text));
  if (headerLength < 0)
    throw new InputError('The Moving AI header does not end with a line that says "map".');
  const header = lines.slice(0, headerLength);
  const height = readSide(header, 'height');
  const width = readSide(header, 'width');

  const body = lines.slice(headerLength + 1);
  const rows = body.map((line, y) => {
    if (y >= height)
      throw new InputError(
        `Line ${line.number} is a row too many: the header's height is ${height}.`,
      );
    const row = lettersOf(line.text.trim());
    if (row.length !== width) {
      throw new InputError(
        `Line ${line.number} has ${row.length} tiles, but the header's width is ${width}.`,
      );
    }
    return row;
  });
  if (rows.length < height) {
    const last = lines[lines.length - 1].number;
    throw new InputError(
      `The map ends at line ${last} after ${rows.length} rows, but the header's height is ${height}.`,
    );
  }
  const map = drawMap(width, height, (x, y) => rows[y][x]);
  return map.terrains.includes('W') ? { ...map, water: 'W' } : map;
}

function readSide(header: readonly Line[], side: 'width' | 'height'): number {
  const line = header.find(({ text }) => text.trim().toLowerCase().startsWith(side));
  if (!line) throw new InputError(`The Moving AI header has no ${side} line.`);
  const written = line.text.trim().slice(side.length).trim();
  const tiles = /^\d+$/.test(written) ? Number(written) : 0;
  if (tiles < 1 || tiles > MAX_SIDE) {
    throw new InputError(
      `Line ${line.number}: the ${side} must be a whole number from 1 to the limit of ${MAX_SIDE}, ` +
        `but it is ${describeValue(written)}.`,
    );
  }
  return tiles;
}
