import * as v from 'valibot';
import type { StateDefinition } from './definition.ts';

/** Code that came from elsewhere is `waiting` until the reader presses Run. */
export type CodeState = { code: string; waiting: boolean };

export function codeDefinition(
  { id, aliases }: Pick<StateDefinition<unknown>, 'id' | 'aliases'>,
  starter: string,
): StateDefinition<CodeState> {
  return {
    id,
    aliases,
    version: 1,
    saved: true,
    initial: { code: starter, waiting: false },
    schema: v.pipe(
      v.custom<string | { waiting: string }>(
        (stored) => typeof ((stored as { waiting?: unknown } | null)?.waiting ?? stored) === 'string',
      ),
      v.transform((stored) =>
        typeof stored === 'string' ? { code: stored, waiting: false } : { code: stored.waiting, waiting: true },
      ),
    ),
    toStored: ({ code, waiting }) => (waiting ? { waiting: code } : code),
  };
}
