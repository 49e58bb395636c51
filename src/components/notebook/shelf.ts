// The reader's notebooks in this browser, and which one an address opens.
import { COPY_LINK } from '../kit/state/link.ts';
import { readSaved, writeSaved } from '../kit/state/storage.ts';
import { savedEntries } from '../kit/work/entries.ts';
import { parseEntry } from '../kit/work/timeline.ts';
import { siteAddress } from '../site/addresses.ts';
import { NOTEBOOK_PREFIX } from './id-prefix.ts';
import { changed, newCell } from './edits.ts';
import { BLANK, excessOf, isScript, newNotebookId, notebookDefinition, type Notebook } from './notebook.ts';

/** With a `draft`, nothing is stored under the id yet. `keep` stores it at once. */
export type Opened = { id: string; draft?: Notebook; keep?: boolean };

const LATEST = 'latest-notebook';

export function rememberLatest(id: string): void {
  writeSaved(LATEST, id);
}

export function storedNotebook(id: string, text: string): Notebook | null {
  const found = parseEntry(notebookDefinition(id), text);
  return found.ok ? found.state : null;
}

export function titleOf(notebook: Notebook | null): string {
  return notebook ? notebook.title.trim().slice(0, 80) || 'Untitled' : 'A notebook that cannot be opened';
}

/** The newest comes first. */
export function listNotebooks(): { id: string; title: string }[] {
  return savedEntries()
    .filter(({ id, isCopy }) => id.startsWith(NOTEBOOK_PREFIX) && !isCopy)
    .map(({ id, text }) => ({ id, title: titleOf(storedNotebook(id, text)) }))
    .sort((a, b) => b.id.localeCompare(a.id));
}

export const asDraft = (draft: Notebook): Opened => ({ id: newNotebookId(), draft });

async function fetchSample(name: string): Promise<Notebook> {
  const response = await fetch(siteAddress(`notebook/samples/${encodeURIComponent(name)}.json`)).catch(() => null);
  if (!response) throw new Error('That notebook could not be loaded. Check your connection.');
  if (!response.ok) throw new Error('This link names a notebook that the site does not have.');
  const sample = (await response.json()) as Notebook;
  // Its links must still work once it is a file.
  const home = new URL(siteAddress(''), location.href).href;
  const cells = sample.cells.map((cell) =>
    isScript(cell) ? cell : { ...cell, value: cell.value.replaceAll('](/', `](${home}`) },
  );
  return { ...sample, cells };
}

/** Code in an address may be anyone's, so it waits. */
function withCode(sample: Notebook, value: string): Notebook {
  const own = sample.cells.find(isScript);
  const cells = own
    ? changed(sample.cells, own.id, { value, pinned: true })
    : [...sample.cells, newCell(sample.cells, 'ts', value)];
  const notebook = { ...sample, cells, waiting: true };
  const excess = excessOf(notebook);
  if (excess) throw new Error(`This link could not be opened. ${excess}`);
  return notebook;
}

/** Null if the address names no notebook. Throws, with a sentence for the reader, if it names one that cannot be had. */
export async function openedBy(hash: string): Promise<Opened | null> {
  const fields = new URLSearchParams(hash.slice(1));
  const [, copy, id = hash.slice(1)] = COPY_LINK.exec(hash) ?? [];
  if (id.startsWith(NOTEBOOK_PREFIX)) {
    if (copy || readSaved(`figure:${id}`) || readSaved(`figure:${id}:history`)) return { id };
    throw new Error('That notebook is not in this browser. To send one to another, use “Copy link” or “Save file”.');
  }
  if (id === 'new') return asDraft({ ...BLANK });
  if (fields.has('share')) {
    const linked = (await import('./notebook-link.ts')).readNotebookLink(hash);
    if (!linked.ok) throw new Error(`This link ${linked.problem}.`);
    return asDraft(linked.state);
  }
  const [name, code] = [fields.get('open'), fields.get('code')];
  if (name === null) return null;
  const sample = await fetchSample(name);
  return asDraft(code === null ? sample : withCode(sample, code));
}

/** Where the reader left off, or else the tour. */
export async function usualNotebook(): Promise<Opened> {
  const id = readSaved(LATEST);
  if (id && readSaved(`figure:${id}`)) return { id };
  return asDraft(await fetchSample('tour').catch(() => ({ ...BLANK })));
}
