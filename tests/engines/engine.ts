/** The little that the play-through needs from a browser. */
export type Engine = {
  version: string;
  goto: (address: string) => Promise<unknown>;
  /** The value of an expression in the page, awaited. */
  evaluate: (expression: string) => Promise<unknown>;
  /** The errors that pages have logged or thrown since the last call. */
  takeErrors: () => string[] | Promise<string[]>;
  close: () => Promise<void>;
};

export const PATIENCE_MS = 120_000;
