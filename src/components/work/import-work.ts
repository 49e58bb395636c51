import * as v from 'valibot';
import { readVersionedJson } from '../../lib/text/index.ts';
import { readSaved, writeSaved } from '../kit/state/storage.ts';
import { freeCopyKey, makingRoom, savedEntries, SOLVED } from '../kit/work/entries.ts';
import { WORK_FILE } from '../kit/work/export-work.ts';
import { NOTEBOOK_PREFIX } from '../notebook/id-prefix.ts';

/** Each piece is compared with those of its figure, so a file of very many would stall the page. */
const MOST_PIECES = 1000;
const LATEST_TIME = 8.64e15;

const PIECE = v.pipe(
  v.object({
    kind: v.picklist(['figure', 'cell']),
    id: v.pipe(v.string(), v.regex(/^[\w-]{1,80}$/)),
    setAside: v.optional(v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LATEST_TIME - MOST_PIECES))),
    solved: v.optional(v.boolean()),
    version: v.optional(v.number()),
    state: v.optional(v.unknown()),
    text: v.optional(v.pipe(v.string(), v.nonEmpty())),
  }),
  v.check(({ version, state, text }) => text !== undefined || (version !== undefined && state !== undefined)),
);

export type ImportedPiece = { piece: string; setAside?: number; solved?: boolean; text: string };

/** The same entry with its code marked as waiting, if it is a cell's or a notebook. */
function asWaiting(piece: string, text: string): string {
  try {
    const { version, state } = JSON.parse(text) as { version: unknown; state: unknown };
    if (piece.startsWith(`figure:${NOTEBOOK_PREFIX}`) && typeof state === 'object' && state !== null)
      return JSON.stringify({ version, state: { ...state, waiting: true } });
    return piece.startsWith('cell:') && typeof state === 'string'
      ? JSON.stringify({ version, state: { waiting: state } })
      : text;
  } catch {
    return text;
  }
}

/** Throws, with a sentence for the reader, unless all of the file can be read. */
export function readWorkFile(data: string | Uint8Array): ImportedPiece[] {
  const { pieces } = readVersionedJson(data, WORK_FILE) as { pieces?: unknown };
  if (!Array.isArray(pieces)) throw new Error('It has no list of "pieces".');
  if (pieces.length > MOST_PIECES) throw new Error(`It has ${pieces.length} pieces, and the limit is ${MOST_PIECES}.`);
  return pieces.map((given, index) => {
    const read = v.safeParse(PIECE, given, { abortEarly: true });
    if (!read.success)
      throw new Error(`Piece ${index + 1} has a missing or wrong "${v.getDotPath(read.issues[0]) ?? 'state'}".`);
    const { kind, id, setAside, solved, version, state, text } = read.output;
    const piece = `${kind}:${id}`;
    // A file may be anyone's, so its code does not run unasked.
    return { piece, setAside, solved, text: asWaiting(piece, text ?? JSON.stringify({ version, state })) };
  });
}

export type Merged = {
  /** The keys and texts that were written. */
  added: { key: string; text: string }[];
  /** How many of those were set aside, since their figure already shows other work. */
  beside: number;
  known: number;
  noRoom: number;
};

/** Adds what is new, and overwrites nothing. */
export function mergeWork(pieces: readonly ImportedPiece[]): Merged {
  const merged: Merged = { added: [], beside: 0, known: 0, noRoom: 0 };
  const mark = (piece: string, text: string): string => `${piece} ${asWaiting(piece, text)}`;
  const present = new Set(savedEntries().map(({ kind, id, text }) => mark(`${kind}:${id}`, text)));
  const here = new Set(present);
  for (const { piece, setAside, solved, text } of pieces) {
    const isCopy = setAside !== undefined;
    // Work that a figure shows may also stand as a copy, and the file's order must not decide which of them comes.
    const home = solved ? `${piece}:${SOLVED}` : piece;
    const isFirst = (solved || !isCopy) && readSaved(home) === null;
    if (!(solved && isFirst) && (isFirst ? here : present).has(mark(piece, text))) {
      merged.known++;
      continue;
    }
    const key = isFirst ? home : freeCopyKey(piece, setAside);
    if (makingRoom(() => writeSaved(key, text))) {
      present.add(mark(piece, text));
      merged.added.push({ key, text });
      if (!isFirst && !isCopy) merged.beside++;
    } else merged.noRoom++;
  }
  return merged;
}

/** What has been changed since it was added stays. */
export function undoMerge({ added }: Merged): void {
  for (const { key, text } of added) if (readSaved(key) === text) writeSaved(key, null);
}
