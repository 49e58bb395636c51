const OPENING = /^\s*\/\/ #region (\S+)\s*$/;
const CLOSING = /^\s*\/\/ #endregion\b/;

/** `firstLine` counts from 1, and is the line after the marker. */
export type Region = { code: string; firstLine: number };

/** The lines between `// #region name` and its `// #endregion`, moved to the left margin. */
export function findRegion(source: string, name: string, path: string): Region {
  const lines = source.split(/\r?\n/);
  const openings = lines.flatMap((line, index) => (OPENING.exec(line)?.[1] === name ? [index] : []));
  if (openings.length === 0) throw new Error(`${path} has no region named "${name}".`);
  if (openings.length > 1) throw new Error(`${path} has ${openings.length} regions named "${name}".`);

  const kept: string[] = [];
  let depth = 1;
  for (let index = openings[0] + 1; index < lines.length; index++) {
    const line = lines[index];
    if (OPENING.test(line)) depth++;
    else if (!CLOSING.test(line)) kept.push(line);
    else if (--depth === 0) return { code: dedent(kept), firstLine: openings[0] + 2 };
  }
  throw new Error(`The region "${name}" in ${path} has no #endregion.`);
}

export function withoutMarkers(source: string): string {
  return source
    .split(/\r?\n/)
    .filter((line) => !OPENING.test(line) && !CLOSING.test(line))
    .join('\n');
}

function dedent(lines: readonly string[]): string {
  const margin = Math.min(...lines.filter((line) => line.trim()).map((line) => line.search(/\S/)));
  return lines.map((line) => line.slice(margin)).join('\n');
}
