import { getDotPath, safeParse, type GenericSchema } from 'valibot';
import { NEWER, type StoredState } from './link.ts';

/** What a figure declares about its state. Reset, links, presets, undo and saving all work from it. */
export type StateDefinition<State> = {
  /** Permanent: links and saved work name it. A renamed figure lists its old ids in `aliases`. */
  id: string;
  aliases?: readonly string[];
  /** Goes up by one, with a migration, whenever the stored shape changes. */
  version: number;
  /** `migrations[n]` turns a stored state of version n into one of version n + 1. */
  migrations?: Readonly<Record<number, (stored: unknown) => unknown>>;
  /** Reads a stored state. Whatever passes must be safe to draw. */
  schema: GenericSchema<unknown, State>;
  /** The reverse of `schema`, for a state that is not plain JSON. Undefined means too large to store. */
  toStored?: (state: State) => unknown;
  initial: State;
  /** The state is the reader's work: it is kept in this browser, has undo, and no link replaces it. */
  saved?: boolean;
  /** For a large state that can afford fewer steps of undo than the usual 200. */
  undoSteps?: (state: State) => number;
  /** What “Keep this” gives, where a copy can be added to the reader's own. Undefined lets the copy take its place. */
  merge?: (own: State, copy: State) => State | undefined;
  /** What Reset gives, where the state holds more than what is in view. */
  afterReset?: (state: State) => State;
};

export type Restored<State> = { ok: true; state: State } | { ok: false; problem: string };

export function storeState<State>(definition: StateDefinition<State>, state: State): StoredState {
  return { version: definition.version, state: definition.toStored ? definition.toStored(state) : state };
}

/** `problem` completes a sentence that starts "This link" or "Your saved work". */
export function restoreState<State>(definition: StateDefinition<State>, stored: StoredState): Restored<State> {
  if (stored.version > definition.version) return { ok: false, problem: NEWER };
  try {
    let { state } = stored;
    for (let version = stored.version; version !== definition.version; version++) {
      const migrate = definition.migrations?.[version];
      if (!migrate) return { ok: false, problem: 'is damaged: its version is unknown' };
      state = migrate(state);
    }
    const result = safeParse(definition.schema, state, { abortEarly: true });
    if (result.success) return { ok: true, state: result.output };
    const field = getDotPath(result.issues[0])?.slice(0, 40);
    return { ok: false, problem: field ? `is damaged: "${field}" has a value that cannot be shown` : 'is damaged' };
  } catch {
    // A migration met a state that it was not written for.
    return { ok: false, problem: 'is damaged' };
  }
}
