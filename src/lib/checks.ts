import { InputError } from './input-error.ts';

const LONGEST_QUOTE = 40;

/** A value as an error message shows it: short, and quoted when it is text. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  if (typeof value === 'function') return 'a function';
  if (Array.isArray(value)) return 'an array';
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

export function refuse(name: string, expected: string, value: unknown): never {
  throw new InputError(`${name} must be ${expected}, but it is ${describeValue(value)}.`);
}

export function checkObject(name: string, value: unknown): void {
  if (typeof value !== 'object' || value === null) refuse(name, 'an object', value);
}

export function checkFunction(name: string, value: unknown): void {
  if (typeof value !== 'function') refuse(name, 'a function', value);
}

export function checkInteger(name: string, value: number, min: number, max: number): void {
  if (!Number.isInteger(value) || value < min || value > max) {
    refuse(name, `a whole number from ${min} to ${max}`, value);
  }
}

/** Unlike instanceof, this also knows a typed array that came from another frame. */
export function hasTag(value: unknown, tag: string): boolean {
  return Object.prototype.toString.call(value) === `[object ${tag}]`;
}

export function checkNumber(name: string, value: number, min: number, max: number): void {
  if (typeof value !== 'number' || !(value >= min && value <= max)) {
    refuse(name, `a number from ${min} to ${max}`, value);
  }
}

export function isWithin(value: unknown, largest: number): boolean {
  return typeof value === 'number' && Math.abs(value) <= largest;
}

/** A point with neither coordinate further than `largest` from zero. */
export function checkPointWithin(
  name: string,
  point: { x: number; y: number },
  largest: number,
): void {
  // Making the names costs more than many of the calls do, so it waits for a fault.
  if (isWithin(point?.x, largest) && isWithin(point.y, largest)) return;
  checkObject(name, point);
  checkNumber(`${name}.x`, point.x, -largest, largest);
  checkNumber(`${name}.y`, point.y, -largest, largest);
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (!choices.includes(value as string))
    refuse(name, `one of ${choices.map(describeValue).join(', ')}`, value);
}

/** Unlike `Array.isArray`, it does not turn a readonly array's type into `any[]`. */
export function isArray(value: unknown): boolean {
  return Array.isArray(value);
}
