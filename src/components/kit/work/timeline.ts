import { restoreState, storeState, type Restored, type StateDefinition } from '../state/definition.ts';
import type { StoredState } from '../state/link.ts';

const UNDO_STEPS = 200;

export function parseEntry<State>(definition: StateDefinition<State>, text: string): Restored<State> {
  if (text === '') return { ok: true, state: definition.initial };
  try {
    return restoreState(definition, JSON.parse(text) as StoredState);
  } catch {
    return { ok: false, problem: 'is damaged' };
  }
}

/**
 * One state of a piece of work. It starts as either the state or its stored text, and the other is worked out when it
 * is wanted. The first state's text is empty, and one that is too large to store has null.
 */
export type Step<State> = { state?: State; text?: string | null };

/** A piece of work with its undo and redo. The nearest step of each is the last. */
export class Timeline<State> {
  past: Step<State>[] = [];
  future: Step<State>[] = [];
  present: Step<State> & { state: State };
  private readonly definition: StateDefinition<State>;

  constructor(definition: StateDefinition<State>, state: State, text?: string) {
    this.definition = definition;
    this.present = { state, text };
  }

  textOf(step: Step<State>): string | null {
    if (step.text !== undefined) return step.text;
    const [stored, first] = [step.state as State, this.definition.initial].map((state) =>
      storeState(this.definition, state),
    );
    const text = stored.state === undefined ? null : JSON.stringify(stored);
    return (step.text = text === JSON.stringify(first) ? '' : text);
  }

  change(state: State, isNewStep = true): void {
    const steps = this.definition.undoSteps?.(this.present.state) ?? UNDO_STEPS;
    if (isNewStep) this.past = [...this.past, this.present].slice(-steps);
    this.future = [];
    this.present = { state };
  }

  /** False if there is nowhere to go. */
  travel(direction: 'past' | 'future'): boolean {
    const [from, to] = direction === 'past' ? [this.past, this.future] : [this.future, this.past];
    for (let step = from.pop(); step; step = from.pop()) {
      const found = step.state ? { ok: true, state: step.state } : parseEntry(this.definition, step.text ?? '');
      if (!('state' in found)) continue;
      to.push(this.present);
      this.present = Object.assign(step, { state: found.state });
      return true;
    }
    return false;
  }
}
