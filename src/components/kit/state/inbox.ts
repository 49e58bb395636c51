import type { ReadLink } from './link.ts';

/** `copy` is the key of a piece of work that was set aside. */
export type FigureMessage = { link: ReadLink } | { preset: Record<string, unknown> } | { copy: string };

const waiting = new Map<string, FigureMessage[]>();
const readers = new Map<string, (message: FigureMessage) => void>();

/** Hands a message to a figure, or holds it until that figure's island has loaded. */
export function sendToFigure(id: string, message: FigureMessage): void {
  const reader = readers.get(id);
  if (reader) reader(message);
  else waiting.set(id, [...(waiting.get(id) ?? []), message]);
}

export function readInbox(id: string, reader: (message: FigureMessage) => void): () => void {
  readers.set(id, reader);
  for (const message of waiting.get(id) ?? []) reader(message);
  waiting.delete(id);
  return () => void readers.delete(id);
}
