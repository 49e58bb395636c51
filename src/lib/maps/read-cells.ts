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

/** `filled` is the row's length without its trailing empty cells. */
type Row = { line: Line; cells: Int32Array; filled: number };

/** What separates the cells, or null for a letter grid. */
export function findSeparator(lines: readonly Line[]): string | null {
  const unquoted = lines.slice(0, 8).map((line) => line.text.replace(/"[^"]*"/g, 'q'));
  const [first] = unquoted;
  // Commas come last: beside tabs or semicolons they are decimal commas. A tab that only indents separates nothing.
  const candidates = ['\t', ';', ','].filter((separator) => first.includes(separator));
  const separator = candidates.find((candidate) =>
    unquoted.some((text) => text.trim().includes(candidate)),
  );
  if (separator) return separator;
  if (lines.every((line) => /^"([^"]|"")+"$/.test(line.text))) return ',';

  const spacedNumbers = (text: string): boolean =>
    /^[-\d. ]+$/.test(text) && /\d +-?\d/.test(text);
  const spacedLetters = (text: string): boolean => /^\S( \S){2,}$/u.test(text);
  const everyLine = (test: (text: string) => boolean): boolean =>
    lines.every((line) => test(line.text.trim()));
  return everyLine(spacedNumbers) || everyLine(spacedLetters) ? ' ' : null;
}

/** One cell a tile. Empty cells are padding if the rows line up without them, and the terrain "" otherwise. */
export function readCells(lines: readonly Line[], separator: string): TileMap {
  const hasTiles = (line: Line): boolean => !isEmptyRow(line, separator);
  checkHeight(lines.filter(hasTiles).length);
  const legend = createLegend();
  const rows = lines.map((line): Row => {
    const names = splitCells(line, separator);
    const filled = names.findLastIndex((name) => name !== '') + 1;
    checkWidth(line, filled);
    const cells = new Int32Array(names.length);
    names.forEach((name, x) => (cells[x] = name === '' ? EMPTY : legend.indexOf(name)));
    return { line, cells, filled };
  });

  const build = (kept: readonly Row[], width: number): TileMap => {
    checkHeight(kept.length);
    checkWidth(kept[0].line, width);
    return drawMap(width, kept.length, (x, y) =>
      kept[y].cells[x] === EMPTY ? '' : legend.names[kept[y].cells[x]],
    );
  };

  const written = rows.filter((row) => row.filled > 0);
  const hasGaps = written.some((row) => row.cells.subarray(0, row.filled).includes(EMPTY));
  const filledWidths = written.map((row) => row.filled);
  if (!hasGaps && allEqual(filledWidths)) return build(written, filledWidths[0]);

  const widths = written.map((row) => row.cells.length);
  if (!allEqual(widths)) {
    const format = `cells between ${SEPARATOR_NAMES[separator] ?? `"${separator}"`}`;
    refuseRagged(
      written.map((row) => row.line),
      hasGaps ? widths : filledWidths,
      format,
    );
  }
  return build(
    rows.filter((row) => row.cells.length === widths[0]),
    widths[0],
  );
}

function isEmptyRow({ text }: Line, separator: string): boolean {
  for (const letter of text)
    if (letter !== separator && letter !== '"' && letter.trim() !== '') return false;
  return true;
}

function splitCells({ number, text }: Line, separator: string): string[] {
  if (separator === ' ') return text.trim().split(/ +/);
  if (!text.includes('"')) return text.split(separator).map((cell) => cell.trim());

  // The parser forgives a stray quote by dropping text, so such a line is refused first.
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const cell = new RegExp(
    ` *("(?:[^"]|"")*") *(${mark}|$)|( *(?:[^ "${mark}][^${mark}]*)?)(${mark}|$)`,
    'gy',
  );
  let matched = 0;
  const tidy = text.replace(cell, (whole: string, quoted?: string, end?: string) => {
    matched += whole.length;
    return quoted ? quoted + (end ?? '') : whole;
  });
  if (matched < text.length) {
    throw new InputError(
      `Line ${number} has a quote that does not close at the end of its cell.`,
    );
  }
  return dsvFormat(separator)
    .parseRows(tidy)[0]
    .map((name) => name.trim());
}
