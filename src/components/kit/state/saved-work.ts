import { restoreState, storeState, type Restored, type StateDefinition, type StoredState } from './definition.ts';
import { readSaved, writeSaved } from './storage.ts';

export type SavedWork<State> = {
  /** Null when nothing is saved. */
  load(): Restored<State> | null;
  /** False when storage is full or blocked. */
  save(state: State): boolean;
};

/** `kind` keeps a figure's state apart from the code of its cell. */
export function savedWork<State>(kind: 'figure' | 'cell', definition: StateDefinition<State>): SavedWork<State> {
  const keys = [definition.id, ...(definition.aliases ?? [])].map((id) => `${kind}:${id}`);
  let unreadable: string | null = null;

  function parse(text: string): Restored<State> {
    try {
      return restoreState(definition, JSON.parse(text) as StoredState);
    } catch {
      return { ok: false, problem: 'is damaged' };
    }
  }

  return {
    load() {
      const text = keys.map(readSaved).find((found) => found !== null);
      if (text === undefined) return null;
      const restored = parse(text);
      if (!restored.ok) unreadable = text;
      return restored;
    },
    save(state) {
      // Another version of the site may still read what this one cannot, so it is set aside first.
      if (unreadable !== null && !writeSaved(`${keys[0]}:unreadable`, unreadable)) return false;
      unreadable = null;
      if (state === definition.initial) return keys.every((key) => writeSaved(key, null));
      const stored = storeState(definition, state);
      return stored.state !== undefined && writeSaved(keys[0], JSON.stringify(stored));
    },
  };
}
