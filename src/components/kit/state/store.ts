import { restoreState, storeState, type StateDefinition } from './definition.ts';
import type { FigureMessage } from './inbox.ts';
import { savedWork } from './saved-work.ts';

export type SetState<State> = (change: Partial<State> | ((current: State) => Partial<State>)) => void;

/** Long enough that a drag saves once, at its end. */
const SAVE_DELAY_MS = 300;
const CANNOT_SAVE = 'Cannot save your work in this browser: its storage is full or blocked. A reload would lose it.';

/** One figure's state, with its history and what the reader should be told about it. */
export class FigureStore<State extends object> {
  state: State;
  notice: string | null = null;
  /** How many times it has been reset. */
  resets = 0;
  /** Called after every change. `byReader` is false when a link or saved work made it. */
  onChange: (byReader: boolean) => void = () => {};

  private readonly definition: StateDefinition<State>;
  private readonly work;
  private past: State[] = [];
  private future: State[] = [];
  private inGesture = false;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(definition: StateDefinition<State>) {
    this.definition = definition;
    this.state = definition.initial;
    this.work = definition.saved ? savedWork('figure', definition) : null;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** The changes from here to the next call undo as one. */
  beginGesture = (): void => {
    this.inGesture = false;
  };

  set: SetState<State> = (change) => {
    const patch = typeof change === 'function' ? change(this.state) : change;
    if (Object.entries(patch).every(([name, value]) => this.state[name as keyof State] === value)) return;
    if (!this.inGesture) this.remember();
    this.inGesture = true;
    this.show({ ...this.state, ...patch }, true);
  };

  reset = (): void => {
    if (this.state !== this.definition.initial) this.remember();
    this.resets++;
    this.show(this.definition.initial, true);
  };

  undo = (): void => this.travel(this.past, this.future);
  redo = (): void => this.travel(this.future, this.past);

  tell = (notice: string | null): void => {
    this.notice = notice;
    this.onChange(false);
  };

  loadSavedWork(): void {
    const saved = this.work?.load();
    if (saved?.ok) this.show(saved.state, false);
    else if (saved) this.tell(`Your saved work ${saved.problem}. It is kept, but cannot be opened here.`);
  }

  receive = (message: FigureMessage): void => {
    if ('preset' in message) {
      const { version, state } = storeState(this.definition, this.state);
      const merged = restoreState(this.definition, { version, state: { ...(state as object), ...message.preset } });
      if (!merged.ok) return this.tell('That setting does not fit the figure as it is now. Reset it and try again.');
      this.remember();
      return this.show(merged.state, true);
    }
    const { link } = message;
    const linked = 'stored' in link ? restoreState(this.definition, link.stored) : { ok: false as const, ...link };
    const holdsWork = this.work !== null && this.state !== this.definition.initial;
    if (linked.ok) {
      this.remember();
      this.show(linked.state, false);
      if (holdsWork)
        this.tell('This came from a link, and changing it replaces your own work. Undo brings yours back.');
    } else {
      if (!holdsWork) this.show(this.definition.initial, false);
      this.tell(
        `This link ${linked.problem}. ${holdsWork ? 'Your own work is shown.' : 'The figure is as it starts.'}`,
      );
    }
  };

  /** Saves at once whatever is waiting to be saved. */
  flush = (): void => {
    if (this.saveTimer === undefined) return;
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    if (!this.work?.save(this.state)) this.tell(CANNOT_SAVE);
    else if (this.notice === CANNOT_SAVE) this.tell(null);
  };

  private remember(): void {
    const steps = this.definition.undoSteps?.(this.state);
    if (steps) this.past = [...this.past, this.state].slice(-steps);
    this.future = [];
    this.inGesture = false;
  }

  private travel(from: State[], to: State[]): void {
    const state = from.pop();
    if (!state) return;
    to.push(this.state);
    this.inGesture = false;
    this.show(state, true);
  }

  private show(state: State, byReader: boolean): void {
    // Only the reader's own changes are saved, so that opening a link overwrites nothing.
    if (!byReader) this.flush();
    this.state = state;
    if (this.notice !== CANNOT_SAVE) this.notice = null;
    if (byReader && this.work) {
      clearTimeout(this.saveTimer);
      this.saveTimer = setTimeout(this.flush, SAVE_DELAY_MS);
    }
    this.onChange(byReader);
  }
}

const stores = new Map<string, unknown>();

/** The page's one store for this figure. */
export function storeFor<State extends object>(definition: StateDefinition<State>): FigureStore<State> {
  // A server renders many pages, and has no reader whose state it should keep.
  if (import.meta.env.SSR || !stores.has(definition.id)) stores.set(definition.id, new FigureStore(definition));
  return stores.get(definition.id) as FigureStore<State>;
}
