import type { ComponentChildren } from 'preact';
import type { CellSource } from './cell/cell-definition.ts';
import type { StateDefinition } from './state/definition.ts';
import type { SetState } from './state/store.ts';

export type ViewProps<State, Data = undefined> = {
  state: State;
  set: SetState<State>;
  /** Whatever the article worked out while the site was built. */
  data: Data;
};

export type FigureDefinition<State, Data = undefined> = StateDefinition<State> & {
  title: string;
  /** What it shows and how to work it, for a reader who cannot see it. */
  description: string;
  wide?: boolean;
  /** Its clock runs without being asked, and it gets a pause button. */
  autoplay?: boolean;
  /** The code in it that the reader can edit. */
  cell?: CellSource;
  /** Long work for the first picture, which is done a few steps at a time before the figure wakes. */
  prepare?: () => Iterator<unknown>;
  /** Filled in by the build. */
  source?: { path: string; line: number };
  View: (props: ViewProps<State, Data>) => ComponentChildren;
};
