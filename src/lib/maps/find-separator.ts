import { InputError } from '../input-error.ts';
import { allEqual, type Line } from './lines.ts';

/** Commas come last: beside tabs or semicolons they are decimal commas. */
const SEPARATORS = ['\t', ';', ','];
/** These are also tiles of letter grids, so they count only where every line is plainly a row of cells. */
const TILE_LIKE_SEPARATORS = { ' ': / +/, '|': /(?:(?<! ) +)?\| */ };
const SAMPLED_LINES = 8;

const isOneQuotedCell = (text: string): boolean => /^"[^"]*(""[^"]*)*"$/.test(text);
export const isNumber = (cell: string): boolean => /^[-+]?\.?\d[\d.]*(e[-+]?\d+)?$/i.test(cell);
const isName = (cell: string): boolean => /^[\p{L}\d][\p{L}\d_-]*$/u.test(cell);

function isSeparatedBy(lines: readonly Line[], mark: string, gap: RegExp): boolean {
  const widths: number[] = [];
  let [numbers, letters, names] = [true, true, lines.length > 1];
  const oneEach = new RegExp(`^[^ ${mark}]([${mark}][^ ${mark}]){2,}$`, 'u');
  for (const line of lines) {
    const text = line.text.trim();
    const cells = text.split(gap);
    numbers &&= cells.every(isNumber);
    names &&= cells.every(isName);
    letters &&= oneEach.test(text);
    if (cells.length < 2 || !(numbers || letters || names)) return false;
    widths.push(cells.length);
  }
  return numbers || letters || allEqual(widths);
}

/** What separates the cells of these lines, none of them blank, or null for a letter grid. */
export function findSeparator(lines: readonly Line[]): string | null {
  const sample = lines.slice(0, SAMPLED_LINES).map(({ text }) => text.replace(/"[^"]*"/g, 'q'));
  const [first, ...rest] = sample;
  const separator = SEPARATORS.find((candidate) => {
    // A tab that only indents separates nothing.
    if (!sample.some((text) => text.trim().includes(candidate))) return false;
    // A title above the rows is then refused as ragged, instead of making letters of the commas.
    const counts = new Set(rest.map((text) => text.split(candidate).length));
    return (
      first.includes(candidate) || (rest.length > 1 && counts.size === 1 && !counts.has(2))
    );
  });
  if (separator) return separator;
  if (lines.every(({ text }) => isOneQuotedCell(text.trim()))) return ',';
  return (
    Object.entries(TILE_LIKE_SEPARATORS).find(([mark, gap]) =>
      isSeparatedBy(lines, mark, gap),
    )?.[0] ?? null
  );
}

/** Rows of symbols that are all as long, with commas in other places, are more likely letters than cells. */
export function refuseSeparatorAsTile(lines: readonly Line[], separator: string): void {
  const isOfSymbols = ({ text }: Line): boolean => !/[^!#-/:-@[-`{-~]/.test(text);
  if (!lines.every(isOfSymbols) || !allEqual(lines.map(({ text }) => text.length))) return;
  if (lines.every(({ text }) => text.split(separator).every((cell) => cell.length < 2))) return;
  const [first] = lines;
  const odd = lines.find(({ text }) =>
    [...text].some((letter, x) => (letter === separator) !== (first.text[x] === separator)),
  );
  if (odd) {
    throw new InputError(
      `In line ${odd.number}, "${separator}" could be a tile or could separate cells. If it is a tile, write the rows as a JSON array of strings. If not, quote the cells.`,
    );
  }
}
