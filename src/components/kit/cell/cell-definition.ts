export type CellSource = { path: string; code: string; html: string };

/** What a module exports. The reader's may hold anything. */
export type CellExports = Readonly<Record<string, unknown>>;

/**
 * A cell is two files in a topic's `cells` folder. `name.cell.ts` is the code that the reader edits.
 * `name.driver.ts` exports `drive`, which puts that code to work and returns plain data to draw.
 */
export type CellDefinition<Input, Result> = {
  /** From `import source from './cells/name.cell.ts?cell'`. */
  source: CellSource;
  /** The same file as a module, so that the still and an untouched cell need no compiler. */
  starter: CellExports;
  drive: (exports: CellExports, input: Input) => Result;
};

export type CellRequest<Input> = { path: string; code: string; input: Input };
