import * as fc from 'fast-check';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { restoreState } from '../../src/components/kit/state/definition.ts';
import { readLink, writeLink } from '../../src/components/kit/state/link.ts';

const definition = {
  id: 'dial',
  aliases: ['knob'],
  version: 3,
  migrations: { 1: ({ n }) => ({ tenths: n }), 2: ({ tenths }) => ({ value: tenths / 10 }) },
  schema: v.object({ value: v.pipe(v.number(), v.maxValue(9)) }),
  initial: { value: 0 },
};

describe('links', () => {
  test('any JSON survives the trip', async () => {
    await fc.assert(
      fc.property(fc.jsonValue({ stringUnit: 'grapheme', maxDepth: 1 }), (value) => {
        const stored = { version: 2, state: JSON.parse(JSON.stringify(value)) };
        expect(readLink(writeLink('dial', stored))).toEqual({ figure: 'dial', stored });
      }),
    );
  });

  test('a link that is cut short anywhere is a problem, never another state', () => {
    const hash = writeLink('dial', { version: 3, state: { value: 1234 } });
    for (let length = 6; length < hash.length; length++)
      expect(readLink(hash.slice(0, length))).toHaveProperty('problem');
  });

  test('a cell’s code survives the trip, and a link that is cut short never opens without it', async () => {
    const stored = { version: 1, state: {} };
    await fc.assert(
      fc.property(fc.string({ unit: 'binary' }), (code) => {
        const hash = writeLink('dial', stored, code);
        expect(readLink(hash)).toEqual({ figure: 'dial', stored, code });
        for (let length = 6; length < hash.length; length++)
          expect(readLink(hash.slice(0, length))).toHaveProperty('problem');
      }),
      { numRuns: 20 },
    );
  });

  test('the end of a sentence may stick to it', () => {
    const stored = { version: 1, state: { value: 1 } };
    expect(readLink(`${writeLink('dial', stored)}).`)).toEqual({ figure: 'dial', stored });
  });

  test('a link is never written that would be refused as too long', () => {
    expect(writeLink('dial', { version: 1, state: 'x'.repeat(13_000) })).toBeNull();
    expect(readLink(`#link=1&figure=dial&v=1&state=${'A'.repeat(16_000)}`).problem).toContain('longer than');
  });
});

test('old states migrate, and newer or damaged ones are named as such', () => {
  expect(restoreState(definition, { version: 1, state: { n: 25 } })).toEqual({ ok: true, state: { value: 2.5 } });
  expect(restoreState(definition, { version: 4, state: { value: 1 } }).problem).toContain('newer');
  expect(restoreState(definition, { version: 3, state: { value: 10 } }).problem).toContain('"value"');
  for (const version of [1, 0, 2.5, undefined])
    expect(restoreState(definition, { version, state: null }).problem).toContain('damaged');
});
