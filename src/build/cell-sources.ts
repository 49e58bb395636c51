import { readFile } from 'node:fs/promises';
import { relative } from 'node:path';
import { highlight } from './highlight.ts';

const QUERY = '?cell';

/** Importing `name.cell.ts?cell` gives that file's path, its text, and its text highlighted. */
export function cellSources(): { name: string; enforce: 'pre'; load: (id: string) => Promise<string | null> } {
  return {
    name: 'cell-sources',
    enforce: 'pre',
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const file = id.slice(0, -QUERY.length);
      const path = relative('.', file).replaceAll('\\', '/');
      const code = (await readFile(file, 'utf8')).replaceAll('\r\n', '\n').trimEnd();
      return `export default ${JSON.stringify({ path, code, html: await highlight(code, path) })};`;
    },
  };
}
