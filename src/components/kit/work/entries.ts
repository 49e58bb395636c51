// All the work in this browser. A piece is stored under `kind:id`, and its history and copies under keys that go on from that.
import { PREFIX, readSaved, writeSaved } from '../state/storage.ts';

const KEY = /^(figure|cell):([^:]+)(?::(.+))?$/;

/** Ends the key of an exercise's last answer that passed. */
export const SOLVED = 'solved';

export type Entry = {
  key: string;
  kind: string;
  id: string;
  /** Whether it was set aside. Otherwise it is what its figure shows. */
  isCopy: boolean;
  /** Whether it is the copy that shows an exercise to be solved. */
  isSolved: boolean;
  /** When it was set aside, in milliseconds since 1970, if that is known. */
  time?: number;
  text: string;
};

function savedKeys(): string[] {
  try {
    const keys = Array.from({ length: localStorage.length }, (_, index) => localStorage.key(index) ?? '');
    return keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

export function entryOf(key: string, text: string): Entry | null {
  const [, kind, id, suffix] = (KEY.exec(key) ?? []) as (string | undefined)[];
  if (!kind || !id || suffix === 'history') return null;
  const time = Number(suffix?.replace('copy-', '')) || undefined;
  return { key, kind, id, isCopy: suffix !== undefined, isSolved: suffix === SOLVED, time, text };
}

/** Of every piece, or of the one with this key. */
export function savedEntries(piece?: string): Entry[] {
  return savedKeys()
    .filter((key) => !piece || `${key}:`.startsWith(`${piece}:`))
    .flatMap((key) => entryOf(key, readSaved(key) ?? '') ?? []);
}

export function freeCopyKey(piece: string, time = Date.now()): string {
  while (readSaved(`${piece}:copy-${time}`) !== null) time++;
  return `${piece}:copy-${time}`;
}

/** Keeps a copy, unless there is one like it. False means that storage is full or blocked. */
export function setAside(piece: string, text: string): boolean {
  return (
    savedEntries(piece).some((entry) => entry.isCopy && !entry.isSolved && entry.text === text) ||
    writeSaved(freeCopyKey(piece), text)
  );
}

/** Work comes before undo, so this gives up the largest stored histories until `write` succeeds. */
export function makingRoom(write: () => boolean): boolean {
  if (write()) return true;
  const histories = savedKeys()
    .filter((key) => key.endsWith(':history'))
    .map((key) => ({ key, text: readSaved(key) ?? '' }))
    .sort((a, b) => b.text.length - a.text.length);
  if (histories.some(({ key }) => writeSaved(key, null) && write())) return true;
  for (const { key, text } of histories) writeSaved(key, text);
  return false;
}

/** What this page holds but could not store, by its piece's key. An export takes it along. */
export const unsavedWork = new Map<string, string[]>();
