import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { JSDOM } from 'jsdom';
import { expect, test, vi } from 'vitest';
import { readHandIn, writeHandIn } from '../../src/components/exercises/hand-in-file.ts';
import { readSaved, writeSaved } from '../../src/components/kit/state/storage.ts';
import { writeWorkFile } from '../../src/components/kit/work/export-work.ts';
import { readNotebookFile, writeNotebookFile } from '../../src/components/notebook/notebook-file.ts';
import { readNotebookLink, writeNotebookLink } from '../../src/components/notebook/notebook-link.ts';
import { BLANK, LIMITS } from '../../src/components/notebook/notebook.ts';
import { storedNotebook } from '../../src/components/notebook/shelf.ts';
import { mergeWork, readWorkFile } from '../../src/components/work/import-work.ts';
import { createRandom } from '../../src/lib/random/index.ts';
import { fakeStorage } from '../support/storage.ts';

// Its parser follows the HTML standard, as a browser's does.
const { window } = new JSDOM();
vi.stubGlobal('document', window.document);
vi.stubGlobal('DOMParser', window.DOMParser);

const AWKWARD = [
  '</script',
  '</SCRIPT',
  '<script',
  '<\\',
  '\\',
  '/script',
  'script',
  '<!--',
  '-->',
  '>',
  '/',
  ' x',
  '\nx',
  '&amp;',
  '</title>',
  '</notebook>',
  '</template>',
  '"',
  'é🚀',
];
const awkward = fc.array(fc.constantFrom(...AWKWARD), { maxLength: 7 }).map((parts) => parts.join(''));
const notebookOf = (title, values) => ({
  title,
  cells: values.map((value, index) => ({ id: index + 1, mode: index % 2 ? 'md' : 'ts', value, pinned: index < 1 })),
  files: [{ name: title, url: 'data:text/plain;base64,YQ==' }],
  waiting: true,
});

test('any text comes back whole from a file and from a link', async () => {
  await fc.assert(
    fc.property(awkward, fc.array(awkward, { maxLength: 3 }), (title, values) => {
      const notebook = notebookOf(title, values);
      expect(readNotebookFile(writeNotebookFile(notebook))).toEqual(notebook);
      expect(readNotebookLink(writeNotebookLink(notebook))).toEqual({ ok: true, state: notebook });
    }),
    { numRuns: 500 },
  );
});

test('a file opens the same with other line ends, encodings and letter case', () => {
  const notebook = notebookOf('Größe', ['const a = 1;\n\n  b', 'Text']);
  const text = writeNotebookFile(notebook);
  const shouting = text.replace(/<\/?(notebook|script|title)/g, (tag) => tag.toUpperCase());
  for (const data of [
    text.replaceAll('\n', '\r\n'),
    shouting,
    Buffer.from(`\uFEFF${text}`, 'utf16le'),
    Buffer.from(text, 'latin1'),
  ])
    expect(readNotebookFile(data)).toEqual(notebook);
});

test.each([
  ['<p>Hello</p>', /no <notebook> tag/],
  ['<notebook><script>1', /cut short/],
  ['<!-- <notebook></notebook> -->', /only mentions/],
  [`<notebook>${'<script>1</script>'.repeat(LIMITS.cells + 1)}</notebook>`, /201 cells, and the limit is 200/],
  [`<notebook><script>${'x'.repeat(LIMITS.cellCharacters + 1)}</script></notebook>`, /limit is 100,000/],
  [new Uint8Array(17 * 2 ** 20), /limit is 16 MB/],
  [new Uint8Array([137, 80, 78, 71, 1, 2, 3]), /binary/],
])('bad file %# is refused with its cause', (data, cause) => {
  expect(() => readNotebookFile(data)).toThrow(cause);
});

test('a link always waits, and one that is cut, newer or too large says so', () => {
  const link = writeNotebookLink(BLANK);
  expect(readNotebookLink(`${link}).`)).toEqual({ ok: true, state: { ...BLANK, waiting: true } });
  expect(readNotebookLink(link.slice(0, -9))).toMatchObject({ problem: expect.stringContaining('cut short') });
  expect(readNotebookLink(link.replace('share=1', 'share=2'))).toMatchObject({
    problem: expect.stringContaining('newer'),
  });
  const noise = Array.from({ length: 3000 }, createRandom(1)).join();
  expect(writeNotebookLink(notebookOf('Noise', [noise]))).toBeNull();
});

test('an import brings notebooks that wait for Run, and exercises that are still solved', () => {
  vi.stubGlobal('localStorage', fakeStorage());
  const answer = JSON.stringify({ version: 1, state: { walls: [] } });
  writeSaved('figure:notebook-a', JSON.stringify({ version: 1, state: BLANK }));
  for (const key of ['figure:puzzle', 'figure:puzzle:solved']) writeSaved(key, answer);
  const file = writeWorkFile();
  expect(mergeWork(readWorkFile(file))).toMatchObject({ added: [], known: 3 });

  vi.stubGlobal('localStorage', fakeStorage());
  mergeWork(readWorkFile(file));
  expect(storedNotebook('notebook-a', readSaved('figure:notebook-a'))).toEqual({ ...BLANK, waiting: true });
  expect(['figure:puzzle', 'figure:puzzle:solved'].map((key) => readSaved(key))).toEqual([answer, answer]);
});

test('a hand-in comes back whole, and a wrong one is refused with its cause', () => {
  const handIn = { name: '<b>Ä</b>', answers: [{ id: 'write-a-star', version: 1, state: 'code' }] };
  expect(readHandIn(writeHandIn(handIn))).toEqual(handIn);
  expect(() => readHandIn('{"format":"moving-parts/work","version":1}')).toThrow(/saved work file/);
  expect(() => readHandIn(writeHandIn({ ...handIn, answers: [{}] } as never))).toThrow(/answers\.0\.id/);
  expect(() => readHandIn(writeHandIn({ ...handIn, answers: [...handIn.answers, ...handIn.answers] }))).toThrow(
    /twice/,
  );
});

test('the kept notebook opens whole from its file, its exported page, its link and its stored entry', () => {
  const sample = (name) => readFileSync(`tests/fixtures/files/${name}`, 'utf8').trim();
  const stored = storedNotebook('notebook-kept', sample('notebook-entry.1.json'));
  expect(stored.cells.map(({ mode }) => mode)).toEqual(['md', 'ts', 'js']);
  expect(stored.files).toHaveLength(1);
  const waiting = { ...stored, waiting: true };
  expect(readNotebookFile(sample('notebook.1.html'))).toEqual(waiting);
  expect(readNotebookFile(sample('notebook-page.1.html'))).toEqual(waiting);
  expect(readNotebookLink(sample('notebook-link.1.txt'))).toEqual({ ok: true, state: waiting });
});
