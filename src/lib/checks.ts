import { InputError } from './input-error.ts';

const LONGEST_QUOTE = 40;

/** A value as an error message shows it: text in quotes, and anything larger by its type and length. */
export function describeValue(value: unknown): string {
  if (typeof value === 'string') {
    return JSON.stringify(
      value.length > LONGEST_QUOTE ? `${value.slice(0, LONGEST_QUOTE)}…` : value,
    );
  }
  if (typeof value === 'function') return 'a function';
  if (typeof value === 'bigint') return `${value}n`;
  if (typeof value !== 'object' || value === null) return String(value);
  const tag = tagOf(value).replace(/^(Array|Object)$/, (plain) => plain.toLowerCase());
  const kind = `${/^[aeio]/i.test(tag) ? 'an' : 'a'} ${tag}`;
  const { length } = value as { length?: unknown };
  return typeof length === 'number' ? `${kind} of ${length}` : kind;
}

function tagOf(value: unknown): string {
  return Object.prototype.toString.call(value).slice('[object '.length, -1);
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
  return tagOf(value) === tag;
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

/** The same for a point in space. */
export function checkPoint3Within(
  name: string,
  point: { x: number; y: number; z: number },
  largest: number,
): void {
  checkPointWithin(name, point, largest);
  if (!isWithin(point.z, largest)) checkNumber(`${name}.z`, point.z, -largest, largest);
}

export function checkList(
  name: string,
  list: readonly unknown[],
  most: number,
  fewest = 0,
): void {
  if (!isArray(list)) refuse(name, 'an array', list);
  if (list.length >= fewest && list.length <= most) return;
  if (fewest === most) refuse(name, `an array of ${most}`, list);
  const bound = list.length > most ? `the limit is ${most}` : `it needs at least ${fewest}`;
  throw new InputError(
    `${name} has ${list.length} ${list.length === 1 ? 'entry' : 'entries'}, and ${bound}.`,
  );
}

/** Checks each item. Naming one costs more than checking it, so the name waits for a fault. */
export function checkEach<Item>(
  name: string,
  list: readonly Item[],
  check: (name: string, item: Item) => void,
): void {
  let index = 0;
  try {
    for (; index < list.length; index++) check('', list[index]);
  } catch (error) {
    check(`${name}[${index}]`, list[index]);
    throw error;
  }
}

/** A list of what `read` makes of each item, under that item's own name. */
export function readEach<Item, Read>(
  name: string,
  list: readonly Item[],
  read: (name: string, item: Item) => Read,
): Read[] {
  return Array.from(list, (item, index) => read(`${name}[${index}]`, item));
}

/** A plain copy of those of the fields that are given. Unlike a spread, it also reads getters. */
export function givenFields<Source extends object, Field extends keyof Source>(
  source: Source,
  fields: readonly Field[],
): Pick<Source, Field> {
  const copy = {} as Pick<Source, Field>;
  for (const field of fields) if (source[field] !== undefined) copy[field] = source[field];
  return copy;
}

/** The seconds that a step simulates. After a long pause that is `most`, and the rest is dropped. */
export function secondsToRun(dt: number, most: number): number {
  if (typeof dt !== 'number' || !(dt >= 0)) refuse('dt', 'a number from 0 up', dt);
  return Math.min(dt, most);
}

/** A flag may be left out. */
export function checkFlag(name: string, flag: unknown): void {
  if (flag !== undefined && typeof flag !== 'boolean') refuse(name, 'true or false', flag);
}

export function checkChoice(name: string, value: unknown, choices: readonly string[]): void {
  if (!choices.includes(value as string))
    refuse(name, `one of ${choices.map(describeValue).join(', ')}`, value);
}

/** Unlike `Array.isArray`, it does not turn a readonly array's type into `any[]`. */
export function isArray(value: unknown): boolean {
  return Array.isArray(value);
}
