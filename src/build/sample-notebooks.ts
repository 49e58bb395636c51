// The site's own notebooks are Markdown files. Each block of `ts` code is a cell, and so is each stretch of text.
import { globSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import type { Notebook, NotebookCell } from '../components/notebook/notebook.ts';
import { findRegion, withoutMarkers } from './regions.ts';

const FOLDER = 'src/content/notebooks';
const CODE_BLOCK = /^```ts( folded)?\n([^]*?)\n```$/m;
const INCLUDE = /^\/\/ include (\S+?)(?:#(\S+))?$/gm;

/** `// include path#region` stands for that source. Notebook Kit itself allows no `export` in a cell. */
function withIncludes(code: string): string {
  return code.replace(INCLUDE, (_, path: string, region?: string) => {
    const source = readFileSync(path, 'utf8');
    return (region ? findRegion(source, region, path).code : withoutMarkers(source)).trim().replace(/^export /gm, '');
  });
}

export function readSample(markdown: string): Notebook {
  const [, title, body] = /^# (.*)\n([^]*)$/.exec(markdown.replaceAll('\r\n', '\n')) ?? [];
  if (!title) throw new Error('A notebook must start with its title, as a heading.');
  // Splitting gives a stretch of text, and then the two groups of a block.
  const parts = body.split(CODE_BLOCK);
  const cells = parts.flatMap((part, index): Omit<NotebookCell, 'id'>[] => {
    if (index % 3 === 2) return [{ mode: 'ts', value: withIncludes(part), pinned: !parts[index - 1] }];
    return index % 3 === 0 && part.trim() ? [{ mode: 'md', value: part.trim(), pinned: false }] : [];
  });
  return { title, cells: cells.map((cell, index) => ({ id: index + 1, ...cell })), files: [], waiting: false };
}

/** By name. A starter has its topic's name, an article's example `use-<slug>`, and a cell's notebook its figure's id. */
export function sampleNotebooks(): Map<string, Notebook> {
  return new Map(
    globSync(`${FOLDER}/*.md`)
      .sort()
      .map((file) => [basename(file, '.md'), readSample(readFileSync(file, 'utf8'))]),
  );
}
