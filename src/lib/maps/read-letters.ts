import {
  allEqual,
  checkHeight,
  checkWidth,
  isBlank,
  refuseRagged,
  type Line,
} from './lines.ts';
import { drawMap, type TileMap } from './tile-map.ts';

/** A line's letters. An accent or an emoji's style selector stays with the letter before it. */
export function lettersOf(text: string): string | string[] {
  return /[^\t -~]/.test(text) ? (text.match(/\P{M}\p{M}*/gu) ?? []) : text;
}

/** One letter a tile. Spaces are margin if the rows line up without them, and tiles otherwise. */
export function readLetters(lines: readonly Line[]): TileMap {
  const written = lines.filter((line) => !isBlank(line));
  checkHeight(written.length);
  const rows = written.map((line) => {
    const letters = lettersOf(line.text.trim());
    checkWidth(line, letters.length);
    return letters;
  });
  const widths = rows.map((row) => row.length);
  const indents = written.map(({ text }) => text.length - text.trimStart().length);
  if (!allEqual(widths) || !allEqual(indents)) {
    const rawWidths = written.map((line) => lettersOf(line.text).length);
    if (!allEqual(rawWidths))
      refuseRagged(written, allEqual(indents) ? widths : rawWidths, 'a letter grid');
    return readWithSpaces(lines, rawWidths[0]);
  }
  const spacesAreTiles = rows.some((row) => row.includes(' '));
  const rawWidth = widths[0] + indents[0];
  if (spacesAreTiles && indents[0] === 0) return readWithSpaces(lines, rawWidth);
  return drawMap(widths[0], rows.length, (x, y) => rows[y][x]);
}

/** Where a space is a terrain, a full row of spaces is a row of the map. */
function readWithSpaces(lines: readonly Line[], width: number): TileMap {
  const kept = lines.filter((line) => !isBlank(line) || line.text === ' '.repeat(width));
  checkHeight(kept.length);
  checkWidth(kept[0], width);
  const rows = kept.map((line) => lettersOf(line.text));
  return drawMap(width, rows.length, (x, y) => rows[y][x]);
}
