import * as fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { restoreState } from '../../src/components/kit/state/definition.ts';
import { readLink, writeLink } from '../../src/components/kit/state/link.ts';
import { FigureStore } from '../../src/components/kit/state/store.ts';

const definition = {
  id: 'dial',
  aliases: ['knob'],
  version: 3,
  migrations: { 1: ({ n }) => ({ tenths: n }), 2: ({ tenths }) => ({ value: tenths / 10 }) },
  schema: v.object({ value: v.pipe(v.number(), v.maxValue(9)) }),
  initial: { value: 0 },
  undoSteps: () => 3,
  saved: true,
};
const linkTo = (state, version = 3) => ({ link: readLink(writeLink('dial', { version, state })) });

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

describe('the store', () => {
  let storage;
  const opened = () => {
    const store = new FigureStore(definition);
    store.loadSavedWork();
    return store;
  };
  beforeEach(() => {
    storage = new Map();
    vi.useFakeTimers();
    vi.stubGlobal('localStorage', {
      getItem: (key) => storage.get(key) ?? null,
      setItem: (key, text) => storage.set(key, text),
      removeItem: (key) => storage.delete(key),
    });
  });
  afterEach(() => vi.useRealTimers());

  test('a gesture undoes as one step, and so does a reset', () => {
    const store = opened();
    for (const value of [1, 2]) store.set({ value });
    store.beginGesture();
    store.set({ value: 3 });
    store.reset();
    const undone = [1, 2, 3, 4].map(() => (store.undo(), store.state.value));
    expect(undone).toEqual([3, 2, 0, 0]);
    store.redo();
    store.set({ value: 7 });
    expect([store.state.value, store.canRedo]).toEqual([7, false]);
  });

  test('work is saved, found under an old id, and forgotten on reset', () => {
    storage.set('moving-parts:figure:knob', '{"version":2,"state":{"tenths":40}}');
    const store = opened();
    expect(store.state).toEqual({ value: 4 });
    store.set({ value: 5 });
    vi.runAllTimers();
    expect(opened().state).toEqual({ value: 5 });
    store.reset();
    store.flush();
    expect(storage.size).toBe(0);
  });

  test('opening a link, good or bad, overwrites no saved work', () => {
    const store = opened();
    store.set({ value: 5 });
    store.receive(linkTo({ value: 99 }));
    expect([store.state.value, store.notice]).toEqual([5, expect.stringContaining('damaged')]);
    store.receive(linkTo({ value: 8 }));
    vi.runAllTimers();
    expect([store.state.value, opened().state.value]).toEqual([8, 5]);
    store.undo();
    expect(store.state.value).toBe(5);
  });

  test.each(['{"version":9,"state":1}', '{oops', 'null'])(
    'saved work that cannot be read (%s) is set aside',
    (text) => {
      storage.set('moving-parts:figure:dial', text);
      const store = opened();
      expect(store.notice).toContain('It is kept');
      store.set({ value: 1 });
      store.flush();
      expect(storage.get('moving-parts:figure:dial:unreadable')).toBe(text);
    },
  );

  test('with storage blocked it still works, and says that it cannot save', () => {
    vi.stubGlobal('localStorage', undefined);
    const store = opened();
    store.set({ value: 1 });
    store.flush();
    expect([store.state.value, store.notice]).toEqual([1, expect.stringContaining('Cannot save')]);
  });
});
