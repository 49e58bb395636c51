// What every topic promises, whatever it computes.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../src/lib/index.ts';
import { EVERY_CALL } from '../support/every-call.ts';

const isPlain = (value) => value?.constructor === Object;

/** As a class of the game's own would hold it: each field is a getter on the prototype, and cannot be set. */
function withGetters(value) {
  if (Array.isArray(value)) return Object.freeze(value.map(withGetters));
  if (!isPlain(value)) return value;
  class Own {}
  for (const [name, field] of Object.entries(value)) {
    const held = withGetters(field);
    Object.defineProperty(Own.prototype, name, { get: () => held });
  }
  return Object.freeze(new Own());
}

const { exports } = JSON.parse(readFileSync('package.json', 'utf8'));
const topics = Object.keys(exports).flatMap((path) => /^\.\/([\w-]+)$/.exec(path)?.[1] ?? []);
const asIs = (value) => value;

describe.each(topics)('%s', async (topic) => {
  const [lib, use] = [await import(`../../src/lib/${topic}/index.ts`), EVERY_CALL[topic]];

  test('the sample uses every export', () => {
    const used = new Set();
    use(new Proxy({}, { get: (_, name) => (used.add(name), lib[name]) }), asIs, 0.1);
    expect([...used].sort()).toEqual(Object.keys(lib).sort());
  });

  test('objects with getters give the same plain data, and are not changed', () => {
    // A clone keeps only an object's own fields, so a result that held one of ours would differ.
    expect(structuredClone(use(lib, withGetters, 0.5))).toEqual(use(lib, asIs, 0.5));
  });

  if (use.length < 3) return;
  test.each([0, 5e-324, 1e6])('a step may last %d s', (dt) => {
    JSON.stringify(use(lib, asIs, dt), (_, value) => (expect(value).not.toBeNaN(), value));
  });

  test.each([-1, NaN, '1'])('a dt of %j is refused by its value', (dt) => {
    expect(() => use(lib, asIs, dt)).toThrow(InputError);
    expect(() => use(lib, asIs, dt)).toThrow(new RegExp(`^dt must be .*, but it is "?${dt}"?\\.$`));
  });
});
