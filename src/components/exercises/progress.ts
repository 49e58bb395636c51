// An exercise's answer is saved as any work is. The last one that passed is kept beside it, so that later play cannot undo it.
import { readSaved, writeSaved } from '../kit/state/storage.ts';
import { makingRoom, SOLVED } from '../kit/work/entries.ts';
import type { Exercise } from './exercise.ts';

export type Progress = 'solved' | 'started' | 'new';

export function pieceKey(id: string, kind: Exercise['kind']): string {
  return `${kind === 'code' ? 'cell' : 'figure'}:${id}`;
}

export function keepSolved(piece: string, text: string): void {
  // The answer itself is saved too, and that says so if there is no room.
  makingRoom(() => writeSaved(`${piece}:${SOLVED}`, text));
}

export function progressOf(piece: string): Progress {
  if (readSaved(`${piece}:${SOLVED}`)) return 'solved';
  return readSaved(piece) ? 'started' : 'new';
}

/** The stored text of the last answer that passed, or else of the latest. */
export function bestAnswer(piece: string): string | null {
  return readSaved(`${piece}:${SOLVED}`) ?? readSaved(piece);
}
