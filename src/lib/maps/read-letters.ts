import { describeValue } from '../checks.ts';
import { InputError } from '../input-error.ts';
import {
  allEqual,
  checkHeight,
  checkWidth,
  isBlank,
  refuseRagged,
  type Line,
} from './lines.ts';
import { drawMap, type TileMap } from './tile-map.ts';

/** `Intl.Segmenter` does the same job, but is too slow for the 16 million tiles of the largest map. */
const LETTER =
  /\p{RI}{2}|(?:\p{EBase}\p{EMod}|\P{M})[\p{M}\u{E0020}-\u{E007F}]*(?:\u200D\p{ExtPict}[\p{M}\p{EMod}]*)*/gu;

/** A line's letters as a reader counts them: an accent, a flag or a joined emoji is one. */
export function lettersOf(text: string): string | string[] {
  return /[^\t -~]/.test(text) ? (text.match(LETTER) ?? []) : text;
}

/** What a failed download, or a missing value, leaves in place of a file. */
const FAILURE = /^(undefined|null|error|forbidden|unauthori[sz]ed)$/i;

/** Any text would pass for a map where spaces may be tiles, so there a word counts against it. */
function hasWord(row: string): boolean {
  const isWalled = row[0] === row.at(-1) && /[^\p{L}"']/u.test(row[0]);
  return !isWalled && (row.match(/\p{L}{3,}/gu) ?? []).some((run) => new Set(run).size >= 3);
}

function refuseText(lines: readonly Line[], isText: (row: string) => boolean): void {
  const line = lines.find(({ text }) => isText(text.trim()));
  if (!line) return;
  throw new InputError(
    `Line ${line.number} is text, not a row of tiles: ${describeValue(line.text.trim())}. If it is a title, remove it. ` +
      'If its words or letters are tiles, put commas between them.',
  );
}

/** One letter a tile. Spaces are margin if the rows are a full rectangle without them, and tiles otherwise. */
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
  const inside = lines.slice(lines.indexOf(written[0]), lines.indexOf(written.at(-1)!) + 1);
  const hasSpaces = rows.some((row) => row.includes(' ')) || !allEqual(indents);

  if (hasSpaces) {
    refuseText(written, hasWord);
    refuseEmptyLine(inside);
    refuseSizeLine(written);
    if (allEqual(widths)) refuseLostIndent(written, indents);
  } else if (written.length === 1) refuseText(written, (row) => FAILURE.test(row));

  if (allEqual(widths) && allEqual(indents)) {
    const [width, indent] = [widths[0], indents[0]];
    const kept = hasSpaces && indent === 0 ? lines : inside;
    const full = kept.filter((line) => !isBlank(line) || line.text.length >= indent + width);
    return drawRows(
      full.map(({ text }) => text.slice(indent)),
      width,
    );
  }
  const rawWidths = written.map((line) => lettersOf(line.text).length);
  const isPadded = allEqual(rawWidths);
  if (!hasSpaces && !isPadded) refuseRagged(written, widths, 'a letter grid');
  // Editors strip the spaces from the ends of lines, so a short row is taken to end in them.
  const width = isPadded ? rawWidths[0] : Math.max(...widths.map((own, y) => indents[y] + own));
  checkWidth(written[rawWidths.findIndex((own) => own >= width)], width);
  const kept = lines.filter(
    (line) =>
      line.text === ' '.repeat(width) ||
      (line.number >= inside[0].number && line.number <= inside.at(-1)!.number),
  );
  return drawRows(
    kept.map(({ text }) => text),
    width,
  );
}

function refuseSizeLine([first, ...rest]: readonly Line[]): void {
  if (/^\s*\d+ +\d+\s*$/.test(first.text) && !rest.some(({ text }) => /\d/.test(text)))
    throw new InputError(
      `Line ${first.number} looks like the map's size, not a row of tiles. Remove it.`,
    );
}

/** Copying a block out of source code often leaves the first line's indent behind. */
function refuseLostIndent(
  [first]: readonly Line[],
  [indent, ...others]: readonly number[],
): void {
  if (
    others.length > 1 &&
    allEqual(others) &&
    indent < others[0] &&
    !first.text.endsWith(' ')
  ) {
    throw new InputError(
      `Line ${first.number} is indented less than the rest. Line it up with them, or pad it with spaces to their length.`,
    );
  }
}

/** Where a space is a tile, an empty line may be a row of them that an editor stripped. */
function refuseEmptyLine(lines: readonly Line[]): void {
  const gaps = lines.slice(1).map((line, index) => line.number - lines[index].number);
  const before = gaps.findIndex((gap) => gap > 1);
  // An empty line after every row is only the file's line ending, doubled.
  if (before < 0 || (gaps.length > 1 && allEqual(gaps))) return;
  throw new InputError(
    `Line ${lines[before].number + 1} is empty. If it is a row of the map, fill it with spaces. If not, remove it.`,
  );
}

function drawRows(texts: readonly string[], width: number): TileMap {
  checkHeight(texts.length);
  const rows = texts.map(lettersOf);
  return drawMap(width, rows.length, (x, y) => rows[y][x] ?? ' ');
}
