import { deflate, inflate } from 'pako';
import { restoreState, type Restored } from '../kit/state/definition.ts';
import { fromBase64Url, MAX_LINK_LENGTH, NEWER, SENTENCE_END, toBase64Url } from '../kit/state/link.ts';
import { notebookDefinition, type Notebook } from './notebook.ts';

const { version } = notebookDefinition('');

/** The part of the address from "#" on, or null if the notebook is too large for a link. */
export function writeNotebookLink(notebook: Notebook): string | null {
  const packed = deflate(JSON.stringify({ ...notebook, waiting: true }), { level: 9 });
  if (packed.length > MAX_LINK_LENGTH) return null;
  const hash = `#share=${version}&data=${toBase64Url(packed)}`;
  return hash.length > MAX_LINK_LENGTH ? null : hash;
}

/** What it gives waits for Run, whatever the link says. */
export function readNotebookLink(hash: string): Restored<Notebook> {
  if (hash.length > MAX_LINK_LENGTH) return { ok: false, problem: `is longer than ${MAX_LINK_LENGTH} characters` };
  const fields = new URLSearchParams(hash.slice(1).replace(SENTENCE_END, ''));
  const linked = Number(fields.get('share'));
  if (linked > version) return { ok: false, problem: NEWER };
  try {
    const json = new TextDecoder().decode(inflate(fromBase64Url(fields.get('data') ?? '')));
    const state = { ...(JSON.parse(json) as object), waiting: true };
    return restoreState(notebookDefinition(''), { version: linked, state });
  } catch {
    return { ok: false, problem: 'is damaged, or was cut short' };
  }
}
