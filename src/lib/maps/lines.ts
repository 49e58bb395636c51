import { InputError } from '../input-error.ts';
import { MAX_SIDE } from './tile-map.ts';

/** `number` counts from 1 and includes blank lines, as a text editor does. */
export type Line = { number: number; text: string };

/** Leaves room for a header and some empty spreadsheet rows around the tallest map. */
const MAX_LINES = 2 * MAX_SIDE + 16;
/** 256 characters a cell. A longer line is refused before anything splits it. */
const MAX_LINE_LENGTH = 256 * MAX_SIDE;

/** The lines that hold anything at all, spaces included. */
export function splitLines(text: string): Line[] {
  const lines: Line[] = [];
  let number = 1;
  let start = 0;
  while (start < text.length) {
    let end = start;
    while (end < text.length && text[end] !== '\n' && text[end] !== '\r') {
      if (++end - start > MAX_LINE_LENGTH) {
        throw new InputError(
          `Line ${number} is too long: the limit is ${MAX_SIDE} tiles in a row.`,
        );
      }
    }
    if (end > start && lines.push({ number, text: text.slice(start, end) }) > MAX_LINES)
      refuseHeight();
    start = end + (text.startsWith('\r\n', end) ? 2 : 1);
    number++;
  }
  return lines;
}

export function isBlank(line: Line): boolean {
  return line.text.trim() === '';
}

function refuseHeight(): never {
  throw new InputError(`The map has more than ${MAX_SIDE} rows, which is the limit.`);
}

export function checkHeight(rows: number): void {
  if (rows === 0) throw new InputError('The map is empty: it has no rows of tiles.');
  if (rows > MAX_SIDE) refuseHeight();
}

export function checkWidth(line: Line, tiles: number): void {
  if (tiles > MAX_SIDE) {
    throw new InputError(
      `Line ${line.number} has ${tiles} tiles, and the limit is ${MAX_SIDE} in a row.`,
    );
  }
}

export function allEqual(values: readonly number[]): boolean {
  return values.every((value) => value === values[0]);
}

/** Blames the first row that differs from the most usual width, which may be the very first row. */
export function refuseRagged(
  lines: readonly Line[],
  widths: readonly number[],
  format: string,
): never {
  const counts = new Map<number, number>();
  for (const width of widths) counts.set(width, (counts.get(width) ?? 0) + 1);
  const [usual] = [...counts].reduce((most, entry) => (entry[1] > most[1] ? entry : most));
  const odd = widths.findIndex((width) => width !== usual);
  throw new InputError(
    `Line ${lines[odd].number} has ${widths[odd]} ${widths[odd] === 1 ? 'tile' : 'tiles'}, but line ` +
      `${lines[widths.indexOf(usual)].number} has ${usual}. Read as ${format}, every row must be as long as the rest.`,
  );
}
