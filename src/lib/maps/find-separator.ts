import type { Line } from './lines.ts';

/** Commas come last: beside tabs or semicolons they are decimal commas. */
const SEPARATORS = ['\t', ';', ','];
const SAMPLED_LINES = 8;

const isSpacedNumbers = (text: string): boolean =>
  /^[-\d. ]+$/.test(text) && /\d +-?\d/.test(text);
const isSpacedLetters = (text: string): boolean => /^\S( \S){2,}$/u.test(text);
const isOneQuotedCell = (text: string): boolean => /^"[^"]*(""[^"]*)*"$/.test(text);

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

  const everyLine = (test: (text: string) => boolean): boolean =>
    lines.every(({ text }) => test(text.trim()));
  if (everyLine(isOneQuotedCell)) return ',';
  return everyLine(isSpacedNumbers) || everyLine(isSpacedLetters) ? ' ' : null;
}
