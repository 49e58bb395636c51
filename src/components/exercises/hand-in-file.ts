import * as v from 'valibot';
import { readVersionedJson } from '../../lib/text/index.ts';
import type { StoredState } from '../kit/state/link.ts';

export const HAND_IN_FILE = { noun: 'hand-in', format: 'moving-parts/handin', version: 1, megabytes: 4 };
const MOST_ANSWERS = 500;

/** It holds no marks, since the teacher's browser works them out again. */
export type HandIn = { name: string; answers: ({ id: string } & StoredState)[] };

const HAND_IN = v.object({
  name: v.optional(v.string(), ''),
  answers: v.array(v.object({ id: v.string(), version: v.number(), state: v.unknown() })),
});

export function writeHandIn(handIn: HandIn): string {
  const { format, version } = HAND_IN_FILE;
  return `${JSON.stringify({ format, version, ...handIn }, null, 2)}\n`;
}

/** Throws, with a sentence for the teacher, unless it is a hand-in. */
export function readHandIn(data: string | Uint8Array): HandIn {
  const read = v.safeParse(HAND_IN, readVersionedJson(data, HAND_IN_FILE), { abortEarly: true });
  if (!read.success) throw new Error(`It has a missing or wrong "${v.getDotPath(read.issues[0])}".`);
  const { answers } = read.output;
  if (answers.length > MOST_ANSWERS)
    throw new Error(`It has ${answers.length} answers, and the limit is ${MOST_ANSWERS}.`);
  if (new Set(answers.map(({ id }) => id)).size < answers.length) throw new Error('It answers one exercise twice.');
  return read.output;
}
