import { dsvFormat } from 'd3-dsv';
import { InputError } from '../input-error.ts';
import { allEqual, checkHeight, checkWidth, refuseRagged, type Line } from './lines.ts';
import { createLegend, drawMap, type TileMap } from './tile-map.ts';

const SEPARATOR_NAMES: Record<string, string> = {
  '\t': 'tabs',
  ';': 'semicolons',
  ',': 'commas',
  ' ': 'spaces',
};
const EMPTY = -1;

/** `filled` runs from the row's first cell that is not empty, which is at `margin`, to its last. */
type Row = { line: Line; cells: Int32Array; filled: Int32Array; margin: number };

/**
 * One cell a tile. Empty cells are padding if what is left is a full rectangle, and the terrain ""
 * otherwise.
 */
export function readCells(lines: readonly Line[], separator: string): TileMap {
  checkHeight(lines.filter((line) => !isEmptyRow(line, separator)).length);
  const legend = createLegend();
  const rows = lines.map((line): Row => {
    const names = splitCells(line, separator);
    const margin = Math.max(
      0,
      names.findIndex((name) => name !== ''),
    );
    const end = names.findLastIndex((name) => name !== '') + 1;
    checkWidth(line, end - margin);
    const cells = new Int32Array(names.length);
    names.forEach((name, x) => (cells[x] = name === '' ? EMPTY : legend.indexOf(name)));
    return { line, cells, filled: cells.subarray(margin, end), margin };
  });

  function build(kept: readonly Row[], part: 'cells' | 'filled'): TileMap {
    checkHeight(kept.length);
    checkWidth(kept[0].line, kept[0][part].length);
    const grid = kept.map((row) => row[part]);
    return drawMap(grid[0].length, grid.length, (x, y) =>
      grid[y][x] === EMPTY ? '' : legend.names[grid[y][x]],
    );
  }

  const written = rows.filter((row) => row.filled.length > 0);
  const solid =
    allEqual(written.map((row) => row.margin)) &&
    !written.some((row) => row.filled.includes(EMPTY));
  const filledWidths = written.map((row) => row.filled.length);
  if (solid && allEqual(filledWidths)) return build(written, 'filled');

  refuseTitle(written, legend.names);
  const widths = written.map((row) => row.cells.length);
  if (!allEqual(widths)) {
    const format = `cells between ${SEPARATOR_NAMES[separator] ?? `"${separator}"`}`;
    refuseRagged(
      written.map((row) => row.line),
      solid ? filledWidths : widths,
      format,
    );
  }
  return build(
    rows.filter((row) => row.cells.length === widths[0]),
    'cells',
  );
}

/** A spreadsheet pads a title with empty cells, which would otherwise pass for a row of blank tiles. */
function refuseTitle([first, ...rest]: readonly Row[], names: readonly string[]): void {
  const isWordsAlone = first.filled.length === 1 && /\p{L}{2}/u.test(names[first.filled[0]]);
  const isFull = (row: Row): boolean =>
    row.filled.length === row.cells.length && !row.cells.includes(EMPTY);
  if (
    isWordsAlone &&
    rest.every((row) => isFull(row) && !row.cells.includes(first.filled[0]))
  ) {
    throw new InputError(
      `Line ${first.line.number} looks like a title, not a row of tiles. Remove it.`,
    );
  }
}

function isEmptyRow({ text }: Line, separator: string): boolean {
  for (const letter of text) if (letter !== separator && letter.trim() !== '') return false;
  return true;
}

function splitCells({ number, text }: Line, separator: string): string[] {
  if (separator === ' ') return text.trim().split(/ +/);
  if (!text.includes('"')) return text.split(separator).map((cell) => cell.trim());

  // The parser drops text after a stray quote, and misses a quote that follows a space. So the
  // line is first checked cell by cell, and the spaces round quoted cells are removed.
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cell = new RegExp(
    ` *("[^"]*(?:""[^"]*)*") *(${mark}|$)| *(?:[^ "${mark}][^${mark}]*)?(?:${mark}|$)`,
    'gy',
  );
  const row = separator === '\t' ? text : text.trim();
  let matched = 0;
  const tidy = row.replace(cell, (whole: string, quoted?: string, end?: string) => {
    matched += whole.length;
    return quoted ? quoted + (end ?? '') : whole;
  });
  if (matched < row.length) {
    throw new InputError(
      `Line ${number} has a quote that does not close at the end of its cell.`,
    );
  }
  const [names] = dsvFormat(separator).parseRows(tidy);
  return names.map((name) => name.trim());
}
