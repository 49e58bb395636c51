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

export const asCode = (value) => (typeof value === 'function' ? String(value) : JSON.stringify(value));

/** Calls a function in the page. An argument may be data, or another function that stands alone. */
export function call(engine: Engine, work, ...inputs) {
  return engine.evaluate(`(${work})(${inputs.map(asCode).join()})`);
}
