import type { TileMap } from './tile-map.ts';

/** Letters that no reader takes for a separator, a quote, a margin or the start of markup. */
const SAFE_LETTER = /^[^\s,;|"<[{\p{M}\p{RI}\p{EMod}\p{Cf}]\p{M}*$/u;

/** A letter grid where every terrain's name allows it, and CSV otherwise. */
export function writeGrid(map: TileMap): { text: string; extension: 'txt' | 'csv' } {
  const terrains = withVisibleNames(map.terrains);
  const used = [...new Set(map.tiles)];
  const asLetters = used.every((terrain) => SAFE_LETTER.test(terrains[terrain]));
  const names = asLetters ? terrains : terrains.map((name) => toCell(name, map.width === 1));
  let text = '';
  for (let y = 0; y < map.height; y++) {
    const row = map.tiles.subarray(y * map.width, (y + 1) * map.width);
    text += `${Array.from(row, (terrain) => names[terrain]).join(asLetters ? '' : ',')}\n`;
  }
  return { text, extension: asLetters ? 'txt' : 'csv' };
}

/** A blank terrain along an edge would be read back as margin, so it is written as dots. */
function withVisibleNames(terrains: readonly string[]): string[] {
  const names = [...terrains];
  for (const [index, name] of terrains.entries()) {
    if (name.trim() !== '') continue;
    let dots = '.';
    while (names.includes(dots)) dots += '.';
    names[index] = dots;
  }
  return names;
}

/** A lone column has no comma to mark it as CSV, so quotes do that. */
function toCell(name: string, alone: boolean): string {
  // The apostrophe stops a spreadsheet from running the name as a formula.
  const text = /^[=+\-@]./s.test(name) && Number.isNaN(Number(name)) ? `'${name}` : name;
  return alone || /[,;"\t<[{(]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
