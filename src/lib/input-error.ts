/**
 * Thrown for bad input: NaN, a wrong shape, a value out of range or past a documented limit.
 * The message names the argument, or the line of a file, and the cause.
 */
export class InputError extends Error {
  /** Always `'InputError'`. */
  override name = 'InputError';

  constructor(message: string) {
    super(message);
  }
}
