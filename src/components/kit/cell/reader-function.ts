import type { CellExports } from './cell-definition.ts';
import { showValue } from './show-value.ts';

/** The reader's function ran, but gave something that the figure cannot use. */
export class WrongResult extends Error {
  readonly functionName: string;

  constructor(functionName: string, message: string) {
    super(message);
    this.functionName = functionName;
  }
}

export type ResultRule<Result> = {
  /** Completes "must return …". */
  expected: string;
  accepts: (result: unknown) => result is Result;
};

/** One of the reader's exports, with each of its results checked. */
export function readerFunction<Arguments extends unknown[], Result>(
  exports: CellExports,
  name: string,
  { expected, accepts }: ResultRule<Result>,
): (...inputs: Arguments) => Result {
  const exported = exports[name];
  if (typeof exported !== 'function') throw new WrongResult(name, `The code must export a function named ${name}.`);
  return (...inputs) => {
    const result = (exported as (...inputs: Arguments) => unknown)(...inputs);
    if (accepts(result)) return result;
    throw new WrongResult(name, `${name} must return ${expected}, but it returned ${showValue(result)}.`);
  };
}
