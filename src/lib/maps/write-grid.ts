import type { TileMap } from './tile-map.ts';

/** Letters that no reader takes for a separator, a quote, a margin or the start of markup. */
const SAFE_LETTER = /^[^\s,;"<[{\p{M}]\p{M}*$/u;

/** A letter grid where every terrain's name allows it, and CSV otherwise. */
export function writeGrid(map: TileMap): { text: string; extension: 'txt' | 'csv' } {
  const used = [...new Set(map.tiles)];
  const asLetters = used.every((terrain) => SAFE_LETTER.test(map.terrains[terrain]));
  const names = asLetters
    ? map.terrains
    : map.terrains.map((name) => toCell(name, map.width === 1));
  let text = '';
  for (let y = 0; y < map.height; y++) {
    const row = map.tiles.subarray(y * map.width, (y + 1) * map.width);
    text += `${Array.from(row, (terrain) => names[terrain]).join(asLetters ? '' : ',')}\n`;
  }
  return { text, extension: asLetters ? 'txt' : 'csv' };
}

/** A lone column has no comma to mark it as CSV, so quotes do that. */
function toCell(name: string, alone: boolean): string {
  // The apostrophe stops a spreadsheet from running the name as a formula.
  const text = /^[=+\-@]./s.test(name) && Number.isNaN(Number(name)) ? `'${name}` : name;
  return alone || /[,;"\t<[{]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
