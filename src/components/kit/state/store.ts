import { codeDefinition, type CodeState } from './cell-code.ts';
import { restoreState, storeState, type StateDefinition } from './definition.ts';
import type { FigureMessage } from './inbox.ts';
import { writeLink, type ReadLink } from './link.ts';
import type { Notice, PieceHost } from './piece-host.ts';
import { Piece } from './piece.ts';

export type { SetState } from './piece.ts';

export type StoreDefinition<State> = StateDefinition<State> & { cell?: { code: string } };

/** One figure's state, the code of its cell, and what the reader should be told about them. */
export class FigureStore<State extends object> implements PieceHost {
  readonly main: Piece<State>;
  readonly code: Piece<CodeState> | null;
  /** Whichever of the two is the reader's work, if either is. */
  readonly work: Piece<object> | null;
  /** By topic. Each stays until it is dismissed, or its cause is gone. */
  notices: Readonly<Record<string, Notice | null>> = {};
  /** How many times it has started over. */
  resets = 0;
  onChange: PieceHost['onChange'] = () => {};

  constructor(definition: StoreDefinition<State>) {
    this.main = new Piece('figure', definition, this);
    this.code = definition.cell ? new Piece('cell', codeDefinition(definition, definition.cell.code), this) : null;
    this.work = (this.code ?? (definition.saved ? this.main : null)) as Piece<object> | null;
  }

  get state(): State {
    return this.main.state;
  }

  tell: PieceHost['tell'] = (notice, topic = 'figure') => {
    if (!notice && !this.notices[topic]) return;
    this.notices = { ...this.notices, [topic]: typeof notice === 'string' ? { text: notice } : notice };
    this.onChange(false);
  };

  startOver(): void {
    this.resets++;
    for (const topic of ['figure', 'file', 'link', 'change']) this.tell(null, topic);
  }

  reset = (): void => {
    if (!this.main.definition.saved) this.start(this.main.definition.initial, true);
    void this.work?.withKeeper((keeper) => keeper.reset());
  };

  undo = (): void => void this.work?.withKeeper((keeper) => keeper.undo());
  redo = (): void => void this.work?.withKeeper((keeper) => keeper.redo());

  /** Puts something that was opened in the place of the reader's work, which is set aside. */
  replace = (opened: Partial<State>): Promise<void> =>
    this.main.withKeeper((keeper) => keeper.open({ ...this.state, ...opened }));

  /** Null if it is too large for a link. */
  link(): string | null {
    const { definition, state } = this.main;
    const code = this.code?.state.code;
    const edited = code === this.code?.definition.initial.code ? undefined : code;
    return writeLink(definition.id, storeState(definition, state), edited);
  }

  receive = (message: FigureMessage): void => {
    if ('copy' in message) void this.work?.withKeeper((keeper) => keeper.visitCopy(message.copy));
    else if ('link' in message) this.openLink(message.link);
    else {
      const { definition } = this.main;
      const { version, state } = storeState(definition, definition.initial);
      // The build has checked that every preset fits.
      const preset = restoreState(definition, { version, state: { ...(state as object), ...message.preset } });
      if (preset.ok) this.present(preset.state, 'article');
    }
  };

  private openLink(link: ReadLink): void {
    const { definition } = this.main;
    const linked = 'stored' in link ? restoreState(definition, link.stored) : { ok: false as const, ...link };
    if (linked.ok) return this.present(linked.state, 'link', 'code' in link ? link.code : undefined);
    if (!definition.saved) this.start(definition.initial, false);
    const holdsWork = this.work !== null && this.work.state !== this.work.definition.initial;
    const outcome = holdsWork ? 'Your own work is unchanged.' : 'The figure is as it starts.';
    this.tell(`This link ${linked.problem}. ${outcome}`, 'link');
  }

  /** Shows what a link asks for, and leaves the reader's work alone. */
  private present(state: State, from: 'link' | 'article', code?: string): void {
    if (this.main.definition.saved) return void this.main.withKeeper((keeper) => keeper.visit(state, from));
    this.start(state, from === 'article');
    if (!this.code) return;
    const { initial } = this.code.definition;
    if (code === undefined && this.code.state === initial) return;
    const shown = code === undefined ? initial : { code, waiting: true };
    void this.code.withKeeper((keeper) => keeper.visit(shown, from));
  }

  private start(state: State, byReader: boolean): void {
    this.startOver();
    this.main.show(state, byReader);
  }
}

const stores = new Map<string, unknown>();

/** The page's one store for this figure. */
export function storeFor<State extends object>(definition: StoreDefinition<State>): FigureStore<State> {
  // A server renders many pages, and has no reader whose state it should keep.
  if (import.meta.env.SSR || !stores.has(definition.id)) stores.set(definition.id, new FigureStore(definition));
  return stores.get(definition.id) as FigureStore<State>;
}
