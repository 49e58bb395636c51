import * as fc from 'fast-check';
import * as v from 'valibot';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { readLink, writeLink } from '../../src/components/kit/state/link.ts';
import { FigureStore } from '../../src/components/kit/state/store.ts';
import { savedEntries, unsavedWork } from '../../src/components/kit/work/entries.ts';
import { writeWorkFile } from '../../src/components/kit/work/export-work.ts';
import { applyChange, changeBetween } from '../../src/components/kit/work/text-change.ts';
import { mergeWork, readWorkFile, undoMerge } from '../../src/components/work/import-work.ts';
import { fakeStorage } from '../support/storage.ts';

const DIAL = {
  id: 'dial',
  aliases: ['knob'],
  version: 2,
  migrations: { 1: ({ tenths }) => ({ value: tenths / 10 }) },
  schema: v.object({ value: v.union([v.number(), v.string()]) }),
  initial: { value: 0 as number | string },
  saved: true,
};
const CELL = { ...DIAL, saved: false, cell: { code: 'starter' } };
const KEY = 'moving-parts:figure:dial';

let storage;
const newBrowser = () => vi.stubGlobal('localStorage', (storage = fakeStorage()));
beforeEach(() => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  newBrowser();
  unsavedWork.clear();
  vi.stubGlobal('sessionStorage', fakeStorage());
});
afterEach(() => (vi.useRealTimers(), vi.restoreAllMocks()));

async function openTab(definition = DIAL, arrival = 'navigate') {
  vi.spyOn(performance, 'getEntriesByType').mockReturnValue([{ type: arrival }] as never);
  const store = new FigureStore(definition);
  await store.work.withKeeper();
  return store;
}
const reload = (definition = DIAL) => (vi.runAllTimers(), openTab(definition, 'reload'));
const turn = (store, value) => (store.main.beginGesture(), store.main.set({ value }));
const follow = (store, value, code?) =>
  store.receive({ link: readLink(writeLink('dial', { version: 2, state: { value } }, code)) });
const press = (store, label) =>
  Object.values<{ actions }>(store.notices)
    .find((notice) => notice?.actions?.[label])
    .actions[label]();
const said = (store) =>
  Object.values<{ text }>(store.notices)
    .map((notice) => notice?.text ?? '')
    .join('');
const setAside = () => savedEntries().flatMap(({ isCopy, text }) => (isCopy ? JSON.parse(text).state.value : []));
const undoAll = (store) => {
  const seen = [];
  while (store.work.canUndo) seen.push((store.undo(), store.state.value));
  return seen;
};

test('a change turns one text into the other', async () => {
  const text = fc.string({ unit: fc.constantFrom('a', 'b', '😀', '😁') });
  await fc.assert(
    fc.property(text, text, (from, to) => {
      expect(applyChange(from, JSON.parse(JSON.stringify(changeBetween(from, to))))).toBe(to);
    }),
  );
});

describe('undo', () => {
  test('a gesture, a reset and a file are one step each, before and after a reload', async () => {
    let store = await openTab();
    for (const value of [1, 2]) store.main.set({ value });
    turn(store, 3);
    store.reset();
    await store.replace({ value: 4 });
    turn(store, 5);
    store.undo();
    store = await reload();
    expect(undoAll(store)).toEqual([0, 3, 2, 0]);
    store = await reload();
    expect([1, 2, 3, 4, 5].map(() => (store.redo(), store.state.value))).toEqual([2, 3, 0, 4, 5]);
  });

  test('it agrees with a plain list under any mix of edits and reloads', async () => {
    const moves = fc.array(fc.constantFrom('edit', 'edit', 'undo', 'redo', 'reset', 'reload'), { maxLength: 30 });
    await fc.assert(
      fc.asyncProperty(moves, async (played) => {
        vi.runAllTimers();
        newBrowser();
        let [store, list, at] = [await openTab(), [0], 0];
        for (const [index, move] of played.entries()) {
          if (move === 'reload') store = await reload();
          else if (move === 'edit') turn(store, index + 1);
          else store[move]();
          if (move === 'undo') at = Math.max(0, at - 1);
          if (move === 'redo') at = Math.min(list.length - 1, at + 1);
          if (move === 'edit' || (move === 'reset' && list[at] !== 0))
            list = [...list.slice(0, ++at), move === 'edit' ? index + 1 : 0];
          expect(store.state.value).toBe(list[at]);
        }
      }),
    );
  });

  test('gestures that come before the keeper has loaded are saved, and undo one by one', async () => {
    const store = new FigureStore(DIAL);
    for (const value of [1, 2]) turn(store, value);
    await store.work.withKeeper();
    expect(undoAll(await reload())).toEqual([1, 0]);
  });

  test('leaving before the keeper has loaded loses nothing, and overwrites nothing', async () => {
    const stores = [1, 2].map((value) => {
      const store = new FigureStore(DIAL);
      turn(store, value);
      store.work.rescue();
      return store;
    });
    expect([JSON.parse(storage.items.get(KEY)).state.value, setAside()]).toEqual([1, [2]]);
    for (const store of stores) await store.work.withKeeper();
    vi.clearAllTimers();
  });

  test('small steps on large work take little room', async () => {
    const store = await openTab();
    for (let step = 0; step < 30; step++) turn(store, `${'a'.repeat(50_000)}${step}${'b'.repeat(50_000)}`);
    expect(undoAll(await reload())).toHaveLength(30);
    vi.clearAllTimers();
    expect(storage.items.get(`${KEY}:history`).length).toBeLessThan(2000);
  });

  test.each(['{oops', 'null', '{"version":1,"of":0,"past":[[0,0,"x"]],"future":[]}'])(
    'a damaged history (%s) costs only the history',
    async (history) => {
      turn(await openTab(), 5);
      vi.runAllTimers();
      storage.items.set(`${KEY}:history`, history);
      const store = await reload();
      expect([store.state.value, store.work.canUndo]).toEqual([5, false]);
    },
  );
});

describe('a visitor’s copy', () => {
  test('nothing done to it changes the reader’s own, and it outlasts a reload but not a fresh visit', async () => {
    let store = await openTab();
    turn(store, 5);
    follow(store, 8);
    const stored = new Map(storage.items);
    store.reset();
    await store.replace({ value: 9 });
    turn(store, 10);
    store = await reload();
    expect([store.state.value, said(store)]).toEqual([10, expect.stringContaining('visitor’s copy')]);
    expect(undoAll(store)).toEqual([9, 0, 8]);
    vi.runAllTimers();
    for (const [key, text] of stored) expect(storage.items.get(key)).toBe(text);
    expect((await openTab()).state.value).toBe(5);
  });

  test('changes to it are set aside, one copy for each thing that was opened', async () => {
    const store = await openTab();
    turn(store, 5);
    follow(store, 8);
    for (const value of [9, 10]) {
      turn(store, value);
      vi.runAllTimers();
    }
    expect(said(store)).toContain('Your changes to it are set aside');
    follow(store, 20);
    turn(store, 21);
    press(store, 'Back to mine');
    expect([store.state.value, (await reload()).state.value, setAside()]).toEqual([5, 5, [10, 21]]);
  });

  test('keeping it sets the reader’s own aside, and can be undone after a reload', async () => {
    const store = await openTab();
    turn(store, 5);
    follow(store, 7);
    turn(store, 8);
    press(store, 'Keep this');
    const reloaded = await reload();
    expect([reloaded.state.value, said(reloaded), setAside()]).toEqual([8, '', [5]]);
    expect(undoAll(reloaded)).toEqual([5, 0]);
  });

  test('a damaged link leaves the work in view, and its message outlasts an edit', async () => {
    const store = await openTab();
    turn(store, 5);
    follow(store, null);
    expect(store.state.value).toBe(5);
    turn(store, 6);
    expect(said(store)).toContain('damaged');
  });

  test('a link in the prose starts from the first state, and is a copy too', async () => {
    const store = await openTab();
    turn(store, 5);
    store.receive({ preset: {} });
    expect([store.state.value, store.resets]).toEqual([0, 1]);
    press(store, 'Back to mine');
    expect(store.state.value).toBe(5);
  });

  test('code from a link waits, also once it is edited, kept and reloaded', async () => {
    const store = await openTab(CELL);
    store.code.set({ code: 'mine' });
    expect(readLink(store.link())).toHaveProperty('code', 'mine');
    follow(store, 1, 'theirs');
    store.code.set({ code: 'theirs, edited' });
    press(store, 'Keep this');
    const reloaded = await reload(CELL);
    expect(reloaded.code.state).toEqual({ code: 'theirs, edited', waiting: true });
    reloaded.undo();
    expect(reloaded.code.state).toEqual({ code: 'mine', waiting: false });
    follow(reloaded, 1);
    expect(reloaded.code.state.code).toBe('starter');
  });
});

describe('tabs', () => {
  test('an older tab takes on the newer work, with its undo', async () => {
    const [older, newer] = [await openTab(), await openTab()];
    for (const value of [1, 2]) turn(newer, value);
    vi.runAllTimers();
    older.work.keeper.sync('storage');
    expect([older.state.value, ...undoAll(older)]).toEqual([2, 1, 0]);
  });

  test('a tab that missed the news sets the other’s work aside, and says so', async () => {
    const [older, newer] = [await openTab(), await openTab()];
    turn(newer, 1);
    vi.runAllTimers();
    turn(older, 2);
    vi.runAllTimers();
    expect([setAside(), said(older)]).toEqual([[1], expect.stringContaining('Another tab')]);
    expect(undoAll(await reload())).toEqual([1, 0]);
  });

  test('work that is deleted elsewhere is one Undo away', async () => {
    turn(await openTab(), 1);
    const store = await reload();
    storage.items.clear();
    store.work.keeper.sync('storage');
    expect([store.state.value, ...undoAll(store)]).toEqual([0, 1]);
  });

  test('work that a tab of an older release overwrites is one Undo away', async () => {
    const store = await openTab();
    turn(store, 1);
    vi.runAllTimers();
    storage.items.set(KEY, '{"version":1,"state":{"tenths":70}}');
    store.work.keeper.sync('storage');
    expect([store.state.value, ...undoAll(store)]).toEqual([7, 1]);
  });
});

describe('storage', () => {
  test('work is found under an old id, and moves to the new one', async () => {
    storage.items.set('moving-parts:figure:knob', '{"version":1,"state":{"tenths":40}}');
    const store = await openTab();
    expect(store.state).toEqual({ value: 4 });
    store.reset();
    expect([(await reload()).state.value, storage.items.has('moving-parts:figure:knob')]).toEqual([0, false]);
  });

  test.each(['{"version":9,"state":1}', '{oops', 'null'])(
    'work that cannot be read (%s) is set aside',
    async (text) => {
      storage.items.set(KEY, text);
      const store = await openTab();
      expect(said(store)).toContain('It is kept');
      turn(store, 1);
      vi.runAllTimers();
      expect(savedEntries()).toContainEqual(expect.objectContaining({ isCopy: true, text }));
    },
  );

  test('blocked storage is said, and the export holds the work', async () => {
    vi.stubGlobal('localStorage', undefined);
    const store = await openTab();
    turn(store, 1);
    vi.runAllTimers();
    expect(store.notices.storage).toMatchObject({
      text: /Cannot save/,
      actions: { 'Export my work': expect.anything() },
    });
    expect(JSON.parse(writeWorkFile()).pieces).toEqual([
      { kind: 'figure', id: 'dial', version: 2, state: { value: 1 } },
    ]);
  });

  test('when it is nearly full, work is never replaced without a copy, and saving resumes once there is room', async () => {
    const [mine, theirs] = ['a', 'b'].map((letter) => letter.repeat(1000));
    storage.room = 1500;
    const store = await openTab();
    turn(store, mine);
    follow(store, theirs);
    press(store, 'Keep this');
    expect([(await reload()).state.value, said(store)]).toEqual([mine, expect.stringContaining('Cannot save')]);
    storage.room = Infinity;
    store.work.keeper.sync('pageshow');
    expect([(await reload()).state.value, setAside(), said(store)]).toEqual([theirs, [mine], '']);
  });

  test('work that fills most of it can still be reset, and is kept', async () => {
    storage.room = 1500;
    const store = await openTab();
    turn(store, 'a'.repeat(1000));
    vi.runAllTimers();
    store.reset();
    expect([(await reload()).state.value, setAside()]).toEqual([0, ['a'.repeat(1000)]]);
    expect(said(store)).toContain('too full to keep Undo');
  });
});

describe('the work file', () => {
  async function fileWith(value) {
    const store = await openTab();
    turn(store, 'old');
    store.reset();
    turn(store, value);
    (await openTab(CELL)).code.set({ code: 'code' });
    vi.runAllTimers();
    storage.items.set('moving-parts:figure:gone:unreadable', '{oops');
    return writeWorkFile();
  }

  test('it moves everything to another browser, where code waits, and a second import adds nothing', async () => {
    const pieces = readWorkFile(await fileWith(1));
    expect(mergeWork(pieces)).toMatchObject({ added: [], known: 4 });
    newBrowser();
    expect(mergeWork(pieces).added).toHaveLength(4);
    expect((await openTab()).state.value).toBe(1);
    expect((await openTab(CELL)).code.state).toEqual({ code: 'code', waiting: true });
    expect(savedEntries().map(({ text }) => text)).toContain('{oops');
    expect(mergeWork(pieces)).toMatchObject({ added: [], known: 4 });
  });

  test('an import overwrites nothing, and can be undone', async () => {
    const pieces = readWorkFile(await fileWith(1));
    newBrowser();
    turn(await openTab(), 2);
    vi.runAllTimers();
    const before = new Map(storage.items);
    const merged = mergeWork(pieces);
    expect([merged.beside, (await openTab()).state.value]).toEqual([1, 2]);
    const store = await openTab();
    store.receive({ copy: savedEntries().find(({ isCopy, text }) => isCopy && text.includes('"value":1')).key });
    expect(store.state.value).toBe(1);
    undoMerge(merged);
    expect(storage.items).toEqual(before);
  });

  const file = (pieces, version = 1) => JSON.stringify({ format: 'moving-parts/work', version, pieces });
  test.each([
    ['{', 'not JSON'],
    ['{"format":"moving-parts/ship","version":1}', 'not a work file: it is a saved ship file'],
    [file([], 2), 'newer'],
    [file(7), 'no list'],
    [file([{ kind: 'theme', id: 'a', text: 'dark' }]), 'Piece 1 has a missing or wrong "kind"'],
    [file([{ kind: 'cell', id: 'a:history', text: 'x' }]), '"id"'],
    [file([{ kind: 'cell', id: 'a', version: 1 }]), '"state"'],
    [file(Array(1001).fill(0)), 'limit is 1000'],
  ])('a bad file is refused by its cause: %#', (text, cause) => {
    expect(() => readWorkFile(text)).toThrow(cause);
  });

  test('code cannot slip past the wait as the text of a damaged entry', () => {
    const [{ text }] = readWorkFile(file([{ kind: 'cell', id: 'dial', text: '{"version":1,"state":"code"}' }]));
    expect(JSON.parse(text).state).toEqual({ waiting: 'code' });
  });
});
