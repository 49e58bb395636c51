import type { Keeper } from '../work/keeper.ts';
import { storeState, type StateDefinition } from './definition.ts';
import type { PieceHost } from './piece-host.ts';
import { readSaved, writeSaved } from './storage.ts';

export type SetState<State> = (change: Partial<State> | ((current: State) => Partial<State>)) => void;

/**
 * One thing that a reader changes: a figure's state, or a cell's code. All that keeps a saved one safe is in its
 * Keeper, which loads only once the piece is touched or has something stored.
 */
export class Piece<State extends object> {
  state: State;
  keeper: Keeper<State> | null = null;
  /** True while the keeper loads. */
  busy = false;
  /** The states before each gesture that came ahead of the keeper. */
  readonly earlier: State[] = [];
  readonly definition: StateDefinition<State>;
  readonly host: PieceHost;
  /** Where it is stored, and then where it was stored under its old ids. */
  readonly keys: readonly string[];

  private inGesture = false;
  private awaitsStored = false;
  private loading: Promise<void> | undefined;

  constructor(kind: 'figure' | 'cell', definition: StateDefinition<State>, host: PieceHost) {
    this.definition = definition;
    this.host = host;
    this.state = definition.initial;
    this.keys = [definition.id, ...(definition.aliases ?? [])].map((id) => `${kind}:${id}`);
  }

  get canUndo(): boolean {
    return this.keeper?.canUndo ?? this.earlier.length > 0;
  }

  /** The changes from here to the next call undo as one. */
  beginGesture = (): void => {
    this.inGesture = false;
  };

  set: SetState<State> = (change) => {
    // A change to the still must not take the place of work that is about to appear.
    if (this.awaitsStored) return;
    const patch = typeof change === 'function' ? change(this.state) : change;
    if (Object.entries(patch).every(([name, value]) => this.state[name as keyof State] === value)) return;
    const [before, isNewStep] = [this.state, !this.inGesture];
    this.state = { ...before, ...patch };
    this.inGesture = true;
    if (this.keeper) this.keeper.edit(this.state, isNewStep);
    else if (this.definition.saved) {
      if (isNewStep) this.earlier.push(before);
      void this.withKeeper();
    }
    this.host.onChange(true);
  };

  /** Shows a state that came some other way than by `set`. */
  show(state: State, byReader: boolean): void {
    this.state = state;
    this.inGesture = false;
    this.host.onChange(byReader);
  }

  /** Calls `use` at once if the keeper is there, and otherwise in order once it has loaded. */
  async withKeeper(use?: (keeper: Keeper<State>) => void): Promise<void> {
    if (!this.keeper) await (this.loading ??= this.load());
    if (this.keeper) use?.(this.keeper);
    else this.host.tell('Saving, links and undo could not be loaded. Check your connection, and reload.', 'storage');
  }

  /** Shows what is stored, if there is anything. */
  async open(): Promise<void> {
    const holds = (key: string): unknown =>
      readSaved(key) ?? readSaved(`${key}:history`) ?? readSaved(`${key}:history`, 'sessionStorage');
    if (this.keeper || !this.keys.some(holds)) return;
    this.awaitsStored = this.earlier.length === 0;
    await this.withKeeper();
    this.awaitsStored = false;
  }

  /** For a page that is left before the keeper has loaded. It overwrites nothing. */
  rescue(): void {
    if (this.keeper || this.earlier.length === 0) return;
    const stored = storeState(this.definition, this.state);
    const suffix = this.keys.some((key) => readSaved(key)) ? `:copy-${Date.now()}` : '';
    if (stored.state !== undefined) writeSaved(this.keys[0] + suffix, JSON.stringify(stored));
  }

  private async load(): Promise<void> {
    this.busy = true;
    this.host.onChange(false);
    const loaded = await import('../work/keeper.ts').catch(() => null);
    this.keeper = loaded && new loaded.Keeper(this);
    this.busy = false;
    this.host.onChange(false);
  }
}
