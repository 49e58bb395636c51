import { checkList, refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';
import type { Line } from './lines.ts';
import { lettersOf } from './read-letters.ts';
import { drawMap, MAX_SIDE, type TileMap } from './tile-map.ts';

/** A bracketed list of values, or a quoted row and its comma or plus. */
const CODE =
  /^([[{(]+\s*(["'][^"']+["']|[\w.-]+)[^\S ]*[, ].*[\]})](\s*[,;])?|["'`“‘][^"'`,]{2,}["'`”’]\s*[,+])\s*(\/\/.*|# .*)?$/;
/** A quoted row alone could be a cell of a table with one column, unless it is neither a word nor a number. */
const QUOTED_ROW = /^(["'“‘])(?=.*[^\p{L}\d\s"'”’_.-])[^"',;\t]{3,}(\1|[”’])$/u;

/** The rows of a JSON array, with or without its outer brackets or last commas. Null for other text. */
export function jsonRows(text: string): unknown[] | null {
  if (!/^\s*(\[|"[^"\n]*"\s*,\s*[\r\n])/.test(text)) return null;
  let rows: unknown[];
  try {
    rows = JSON.parse(
      `[${text}]`.replace(/"(?:[^"\\\n]|\\.)*"?|,(?=\s*\])/g, (token) =>
        token === ',' ? '' : token,
      ),
    ) as unknown[];
  } catch {
    return null;
  }
  return rows.length === 1 && Array.isArray(rows[0]) ? (rows[0] as unknown[]) : rows;
}

/** Each row is an array of cells, or a string of letters. */
export function readRows(rows: readonly unknown[]): TileMap {
  checkList('The array of rows', rows, MAX_SIDE, 1);
  const grid = rows.map((row, y): ArrayLike<unknown> => {
    if (typeof row === 'string') return lettersOf(row);
    return Array.isArray(row)
      ? (row as unknown[])
      : refuse(
          `Row ${y + 1}`,
          'an array of cells in its own brackets, or a string of letters',
          row,
        );
  });
  const width = grid[0].length;
  if (width < 1 || width > MAX_SIDE)
    refuse('The length of row 1', `from 1 to ${MAX_SIDE}`, width);
  const odd = grid.findIndex((row) => row.length !== width);
  if (odd >= 0)
    refuse(`The length of row ${odd + 1}`, `${width}, like the first`, grid[odd].length);
  return drawMap(width, grid.length, (x, y) => {
    const cell = grid[y][x];
    if (typeof cell === 'string' || typeof cell === 'number' || typeof cell === 'boolean')
      return String(cell);
    return cell === null
      ? ''
      : refuse(`Cell ${x + 1} of row ${y + 1}`, 'a number or text', cell);
  });
}

/** Brackets and quotes would otherwise become parts of the terrains' names. */
export function refuseCode(lines: readonly Line[]): void {
  if (/^```\w*$/.test(lines[0].text.trim()) && lines.at(-1)?.text.trim() === '```')
    throw new InputError(
      `Line ${lines[0].number} opens a Markdown code block. Remove it, and the last line.`,
    );
  const rows = lines.map(({ text }) => text.trim());
  const areQuotedRows =
    rows.length > 1 &&
    QUOTED_ROW.test(rows[0]) &&
    rows.every(
      (row) =>
        row.length === rows[0].length && row[0] === rows[0][0] && row.at(-1) === rows[0].at(-1),
    );
  const line =
    lines.find(({ text }) => CODE.test(text.trim())) ?? (areQuotedRows ? lines[0] : undefined);
  if (line) {
    throw new InputError(
      `Line ${line.number} looks like source code. Save the rows alone, as CSV or as a JSON array.`,
    );
  }
}
