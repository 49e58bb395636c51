import type { FunctionComponent } from 'preact';
import type { FigureIsland } from '../kit/define-figure.tsx';
import type { JobFailure } from '../kit/jobs/messages.ts';

/** For each case in order: null if it passes, why it fails, or undefined if it was not tried. */
export type Faults = readonly (string | null | undefined)[];

/** `results` and `failure` are what an answer in code gave. */
export type Marks = { faults: Faults; results?: readonly unknown[]; failure?: JobFailure };

/** An exercise is a figure whose saved work is the answer: its state, or the code of its cell. */
export type Exercise<State = object> = FigureIsland<State> & {
  kind: 'hands' | 'code';
  /** Checks an answer, as its piece of work holds it. */
  mark: (answer: object) => Promise<Marks>;
  /** In code: the function that is asked for, and its first case. */
  firstCall?: () => { name: string; inputs: unknown[] };
  /** Draws an answer that has been marked, and lets nothing change it. */
  Review: FunctionComponent<{ answer: object; marks: Marks }>;
};

export function countPassed(faults: Faults): number {
  return faults.filter((fault) => fault === null).length;
}

export function allPass(faults: Faults): boolean {
  return countPassed(faults) === faults.length;
}

/** An answer may be so odd that the library refuses it, and that is a fault like any other. */
export function faultOf(judge: () => string | null): string | null {
  try {
    return judge();
  } catch (error) {
    return `The check could not use this answer. ${(error as Error).message}`;
  }
}
