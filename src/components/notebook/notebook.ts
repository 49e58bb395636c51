import * as v from 'valibot';
import { formatNumber } from '../kit/format.ts';
import type { StateDefinition } from '../kit/state/definition.ts';
import { NOTEBOOK_PREFIX } from './id-prefix.ts';

export const LIMITS = {
  cells: 200,
  cellCharacters: 100_000,
  characters: 2_000_000,
  fileMegabytes: 16,
  attachmentMegabytes: 1,
};
/** Undo may hold about this many characters in all. */
const UNDO_CHARACTERS = 40_000_000;

/** Notebook Kit's kinds of cell. Those that we cannot run are kept all the same. */
export const MODES = {
  ts: 'TypeScript',
  js: 'JavaScript',
  md: 'Markdown',
  html: 'HTML',
  tex: 'TeX',
  ojs: 'Observable JavaScript',
  sql: 'SQL',
  dot: 'Graphviz',
  node: 'Node.js',
  python: 'Python',
  r: 'R',
};
export type Mode = keyof typeof MODES;

const CELL = v.object({
  id: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  mode: v.picklist(Object.keys(MODES) as Mode[]),
  value: v.string(),
  /** Its source is in view. */
  pinned: v.boolean(),
  hidden: v.optional(v.boolean()),
  output: v.optional(v.string()),
  format: v.optional(v.string()),
  database: v.optional(v.string()),
});

const ATTACHMENT = v.object({ name: v.string(), url: v.pipe(v.string(), v.startsWith('data:')) });

export const NOTEBOOK = v.object({
  title: v.string(),
  cells: v.pipe(
    v.array(CELL),
    v.check((cells) => new Set(cells.map(({ id }) => id)).size === cells.length),
  ),
  files: v.array(ATTACHMENT),
  /** It came from elsewhere, and runs only once the reader has pressed Run. */
  waiting: v.boolean(),
});

export type NotebookCell = v.InferOutput<typeof CELL>;
export type Attachment = v.InferOutput<typeof ATTACHMENT>;
export type Notebook = v.InferOutput<typeof NOTEBOOK>;

export const BLANK: Notebook = {
  title: '',
  cells: [{ id: 1, mode: 'ts', value: '', pinned: true }],
  files: [],
  waiting: false,
};

export function isScript({ mode }: Pick<NotebookCell, 'mode'>): boolean {
  return mode === 'ts' || mode === 'js' || mode === 'ojs';
}

function sizeOf({ title, cells, files }: Notebook): number {
  const texts = [title, ...cells.map(({ value }) => value), ...files.flatMap(({ name, url }) => [name, url])];
  return texts.reduce((sum, { length }) => sum + length, 0);
}

/** The limit that a notebook is past, as a sentence, or null. */
export function excessOf(notebook: Notebook): string | null {
  const past = (what: string, count: number, unit: string, most: number): string | null =>
    count > most ? `${what} ${formatNumber(count)} ${unit}, and the limit is ${formatNumber(most)}.` : null;
  const longest = notebook.cells.reduce((most, { value }) => Math.max(most, value.length), 0);
  return (
    past('The notebook would have', notebook.cells.length, 'cells', LIMITS.cells) ??
    past('A cell would have', longest, 'characters', LIMITS.cellCharacters) ??
    past('With its attached files, the notebook would have', sizeOf(notebook), 'characters', LIMITS.characters)
  );
}

/** It starts with the time, by which the reader can tell two notebooks of one title apart. */
export function newNotebookId(): string {
  return `${NOTEBOOK_PREFIX}${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0].toString(36)}`;
}

export function timeBegun(id: string): number | undefined {
  return Number(/^\D+(\d{13})-/.exec(id)?.[1]) || undefined;
}

/** Each notebook is a piece of work of its own, as an editor's state is. */
export function notebookDefinition(id: string): StateDefinition<Notebook> {
  return {
    id,
    version: 1,
    saved: true,
    schema: v.pipe(
      NOTEBOOK,
      v.check((notebook) => excessOf(notebook) === null),
    ),
    initial: { title: '', cells: [], files: [], waiting: false },
    undoSteps: (notebook) => Math.min(200, Math.ceil(UNDO_CHARACTERS / (1 + sizeOf(notebook)))),
  };
}
