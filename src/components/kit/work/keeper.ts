import type { StateDefinition } from '../state/definition.ts';
import type { PieceHost } from '../state/piece-host.ts';
import { readSaved, writeSaved } from '../state/storage.ts';
import { freeCopyKey, makingRoom, unsavedWork } from './entries.ts';
import { exportWork } from './export-work.ts';
import { holdVisit, resumeVisit } from './held-visit.ts';
import { OwnWork, type SaveOutcome } from './own-work.ts';
import { parseEntry, Timeline, type Step } from './timeline.ts';

/** Long enough that a drag saves once, at its end. */
const SAVE_DELAY_MS = 300;

const SAVE_NOTICES = {
  saved: null,
  'no room for undo': {
    text: 'Your work is saved, but this browser’s storage is too full to keep Undo after a reload.',
  },
  'no room': {
    text: 'Cannot save your work in this browser: its storage is full or blocked. A reload would lose it.',
    actions: { 'Export my work': exportWork },
  },
  'too large': {
    text: 'Cannot save this in the browser: it is too large. Save it as a file, or a reload would lose it.',
  },
};

const VISIT_NOTICES = {
  link: 'A visitor’s copy, from a link. Your own work is untouched.',
  article: 'A visitor’s copy, as the text sets it. Your own work is untouched.',
  shelf: 'A copy that was set aside. Your own work is untouched.',
  earlier: 'A visitor’s copy. Your own work is untouched.',
  changed: 'A visitor’s copy. Your changes to it are set aside under “Your work”.',
};

/** What a keeper needs from its Piece. */
type Kept<State> = {
  state: State;
  earlier: readonly State[];
  definition: StateDefinition<State>;
  keys: readonly string[];
  host: PieceHost;
  show: (state: State, byReader: boolean) => void;
};

/** Keeps one piece of work safe. It shows either the reader's own or a visitor's copy, and each has its own undo. */
export class Keeper<State> {
  private readonly piece: Kept<State>;
  private readonly own: OwnWork<State>;
  private visiting: Timeline<State> | null = null;
  /** The reader's latest change to a visitor's copy, and the key that it is set aside under. */
  private sketch: { key: string; step: Step<State> } | null = null;
  private saveTimer: ReturnType<typeof setTimeout> | undefined;
  private outcome: SaveOutcome = 'saved';
  /** The reader still has the file that this came from, so it need not be set aside. */
  private opened: State | undefined;
  private lastReset: Step<State> | undefined;

  constructor(piece: Kept<State>) {
    this.piece = piece;
    this.own = new OwnWork(piece.definition, piece.keys);
    if (piece.earlier.length > 0) {
      for (const state of [...piece.earlier.slice(1), piece.state]) this.edit(state, true);
      return;
    }
    this.follow();
    const held = resumeVisit(piece.keys[0], piece.definition);
    if (held) this.beginVisit(held, 'earlier');
  }

  get canUndo(): boolean {
    return this.shown.past.length > 0;
  }

  get canRedo(): boolean {
    return this.shown.future.length > 0;
  }

  get wasJustReset(): boolean {
    return this.shown.present === this.lastReset;
  }

  edit(state: State, isNewStep: boolean): void {
    this.shown.change(state, isNewStep);
    if (this.visiting)
      this.sketch = { key: this.sketch?.key ?? freeCopyKey(this.piece.keys[0]), step: this.visiting.present };
    this.saveSoon();
  }

  undo(): void {
    this.travel('past');
  }

  redo(): void {
    this.travel('future');
  }

  reset(): void {
    const { definition, state } = this.piece;
    const before = this.shown.present;
    this.replace(definition.afterReset?.(state) ?? definition.initial);
    if (this.shown.present !== before) this.lastReset = this.shown.present;
  }

  open(state: State): void {
    this.replace(state);
    this.opened = state;
  }

  /** Starts a piece that has nothing stored from another first state. It is stored only once it is changed. */
  begin(state: State): void {
    this.own.timeline = new Timeline(this.piece.definition, state);
    this.show(false);
  }

  visit(state: State, from: keyof typeof VISIT_NOTICES): void {
    this.closeSketch();
    if (this.visiting && !this.isShown(state)) this.visiting.change(state);
    this.beginVisit(this.visiting ?? new Timeline(this.piece.definition, state), from);
    // A link in the text leaves nothing in the address for a reload to open.
    this.saveSoon();
  }

  visitCopy(key: string): void {
    const text = readSaved(key);
    const found = text ? parseEntry(this.piece.definition, text) : { problem: 'is not in this browser' };
    if ('state' in found) this.visit(found.state, 'shelf');
    else this.piece.host.tell(`The work that this link names ${found.problem}.`, 'link');
  }

  /** Saves what is waiting to be saved, and takes on what another tab has saved. */
  sync(event: string): void {
    this.flush();
    if (this.isStored) this.follow();
    // Trying again stirs the storage, so two full tabs would set one another off for ever.
    else if (event !== 'storage') this.saveOwn();
  }

  private get shown(): Timeline<State> {
    return this.visiting ?? this.own.timeline;
  }

  private get isStored(): boolean {
    return this.outcome === 'saved' || this.outcome === 'no room for undo';
  }

  private isShown(state: State): boolean {
    const text = this.shown.textOf({ state });
    return text !== null && text === this.shown.textOf(this.shown.present);
  }

  private show(byReader: boolean): void {
    this.piece.show(this.shown.present.state, byReader);
  }

  private travel(direction: 'past' | 'future'): void {
    if (!this.shown.travel(direction)) return;
    this.piece.host.tell(null, 'change');
    this.saveSoon();
    this.show(true);
  }

  /** True if work of the reader's was set aside for it. */
  private replace(state: State, setsAside = true): boolean {
    const { shown } = this;
    const isNew = !this.isShown(state);
    const displaced =
      isNew && setsAside && !this.visiting && shown.present.state !== this.opened && this.own.displace();
    if (this.visiting) this.closeSketch();
    if (isNew) {
      shown.change(state);
      this.saveSoon();
    }
    this.flush();
    this.piece.host.startOver();
    this.show(true);
    return displaced;
  }

  private beginVisit(visit: Timeline<State>, from: keyof typeof VISIT_NOTICES): void {
    this.visiting = visit;
    this.piece.host.startOver();
    this.markVisit(visit, from);
    this.show(from === 'article');
  }

  private markVisit(visit: Timeline<State>, as: keyof typeof VISIT_NOTICES): void {
    const actions = { 'Keep this': () => this.keep(visit), 'Back to mine': () => this.goBack() };
    this.piece.host.tell({ text: VISIT_NOTICES[as], actions, lasting: true }, 'visit');
  }

  /** What is set aside stays as it is, and the next change starts another copy. */
  private closeSketch(): void {
    this.flush();
    this.sketch = null;
  }

  private endVisit(): void {
    this.closeSketch();
    this.visiting = null;
    holdVisit(this.piece.keys[0], null);
    this.piece.host.tell(null, 'visit');
  }

  private keep({ present }: Timeline<State>): void {
    const { sketch } = this;
    const { definition, host } = this.piece;
    this.endVisit();
    const merged = definition.merge?.(this.shown.present.state, present.state);
    const displaced = this.replace(merged ?? present.state, merged === undefined);
    if (!this.isStored) return;
    if (sketch?.step === present) writeSaved(sketch.key, null);
    if (displaced) host.tell('Kept. What you had before is set aside under “Your work”.', 'change');
  }

  private goBack(): void {
    this.endVisit();
    this.piece.host.startOver();
    this.show(true);
  }

  private follow(): void {
    if (!this.own.load()) return;
    const { problem } = this.own;
    this.piece.host.tell(problem && `Your saved work ${problem}. It is kept, but cannot be opened here.`, 'unreadable');
    if (!this.visiting) this.show(false);
  }

  private saveSoon(): void {
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.flush(), SAVE_DELAY_MS);
  }

  private flush(): void {
    if (this.saveTimer === undefined) return;
    clearTimeout(this.saveTimer);
    this.saveTimer = undefined;
    if (this.visiting) this.saveVisit(this.visiting);
    else this.saveOwn();
  }

  private saveVisit(visit: Timeline<State>): void {
    holdVisit(this.piece.keys[0], visit);
    if (this.sketch?.step !== visit.present) return;
    const { key } = this.sketch;
    const text = visit.textOf(visit.present);
    if (text !== null && makingRoom(() => writeSaved(key, text || null))) {
      unsavedWork.delete(key);
      return this.markVisit(visit, 'changed');
    }
    if (text) unsavedWork.set(key, [text]);
    this.markVisit(visit, 'earlier');
    this.piece.host.tell(SAVE_NOTICES[text === null ? 'too large' : 'no room'], 'change');
  }

  private saveOwn(): void {
    const { tell } = this.piece.host;
    const { outcome, clashed } = this.own.save();
    if (clashed) tell('Another tab changed this too. Its version is set aside under “Your work”.', 'change');
    // A notice that was dismissed comes back only when there is something new to say.
    if (outcome !== this.outcome) tell(SAVE_NOTICES[outcome], 'storage');
    this.outcome = outcome;
  }
}
