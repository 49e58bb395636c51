import type { StateDefinition } from '../state/definition.ts';
import { readSaved, writeSaved } from '../state/storage.ts';
import { makingRoom, setAside, unsavedWork } from './entries.ts';
import { readHistory, writeHistory } from './stored-history.ts';
import { parseEntry, Timeline, type Step } from './timeline.ts';

export type SaveOutcome = 'saved' | 'no room for undo' | 'no room' | 'too large';

/** The reader's own piece of work, kept in step with this browser's storage, which other tabs write to as well. */
export class OwnWork<State> {
  timeline: Timeline<State>;
  /** Why what is stored is not shown. It completes "Your saved work". */
  problem: string | null = null;

  private readonly definition: StateDefinition<State>;
  private readonly keys: readonly string[];
  /** What was stored when this tab last read or wrote it. */
  private seen = { text: '', history: null as string | null, byThisTab: false };
  /** What must be set aside before anything is stored in its place. */
  private readonly displaced = new Set<string>();

  constructor(definition: StateDefinition<State>, keys: readonly string[]) {
    this.definition = definition;
    this.keys = keys;
    this.timeline = new Timeline(definition, definition.initial, '');
  }

  /** Takes on whatever is stored. False if that is nothing new. */
  load(): boolean {
    const [text, history] = [this.storedText(), readSaved(`${this.keys[0]}:history`)];
    const { seen, timeline: before } = this;
    // A history that was given up for room is still good in this tab.
    if (text === seen.text && (history === seen.history || history === null)) return false;

    if (text !== seen.text) {
      const found = parseEntry(this.definition, text);
      this.problem = found.ok ? null : found.problem;
      this.timeline = found.ok
        ? new Timeline(this.definition, found.state, text)
        : new Timeline(this.definition, this.definition.initial, '');
    }
    const { past, future }: Record<string, Step<State>[]> = readHistory(this.problem ? null : history, text);
    // Two tabs can write before either sees the other, and the Your work page can delete what this one shows.
    const isKnown = [{ text }, ...past, ...future].some((step) => step.text === seen.text);
    if ((seen.byThisTab || text === '') && !isKnown) past.push(before.present);
    Object.assign(this.timeline, { past, future });
    this.seen = { text, history, byThisTab: false };
    return true;
  }

  /** Has the present state set aside at the next save. False if it holds no work. */
  displace(): boolean {
    const text = this.timeline.textOf(this.timeline.present);
    if (text) this.displaced.add(text);
    return Boolean(text);
  }

  /** `clashed` means that another tab had stored something that this one had not seen. That is set aside. */
  save(): { outcome: SaveOutcome; clashed: boolean } {
    const { timeline, keys, displaced } = this;
    const [key, ...oldKeys] = keys;
    const [text, stored] = [timeline.textOf(timeline.present), this.storedText()];
    if (text === null) return { outcome: 'too large', clashed: false };

    const clashed = ![this.seen.text, text, ''].includes(stored);
    if (clashed) timeline.past.push({ text: stored });
    if (clashed || (this.problem && stored)) displaced.add(stored);
    this.seen.text = stored;
    displaced.delete(text);

    // The new text goes in first, since that frees the room that the old one needs as a copy.
    const write = (): boolean => {
      if (!writeSaved(key, text || null)) return false;
      if ([...displaced].every((old) => setAside(key, old))) return true;
      writeSaved(key, stored || null);
      return false;
    };
    if (!makingRoom(write)) {
      unsavedWork.set(key, [text, ...displaced].filter(Boolean));
      return { outcome: 'no room', clashed };
    }
    for (const oldKey of oldKeys) writeSaved(oldKey, null);
    unsavedWork.delete(key);
    displaced.clear();
    this.problem = null;

    const history = writeHistory(timeline, text);
    const fits = writeSaved(`${key}:history`, history);
    if (!fits) writeSaved(`${key}:history`, null);
    this.seen = { text, history: fits ? history : null, byThisTab: true };
    return { outcome: fits ? 'saved' : 'no room for undo', clashed };
  }

  private storedText(): string {
    return this.keys.map((key) => readSaved(key)).find((text) => text !== null) ?? '';
  }
}
