// The notebook and the exercises' checker, whose sandbox each engine builds in its own way.
import { readFileSync } from 'node:fs';
import { publicTopics } from '../../src/build/public-topics.ts';
import { writeHandIn } from '../../src/components/exercises/hand-in-file.ts';
import { kitFile } from '../browser/support/notebook.ts';
import { call, type Engine } from './engine.ts';
import { markHandIn, runNotebook, runSample } from './sandbox-in-page.ts';

const CELLS = [
  [
    'throw new Error(`${plot.tagName} ${pieces.length > 0} ${n} ${tex`x`.className}`);',
    /^Cell 1, line 1: Error: svg true 2 katex$/,
  ],
  ["import { offset } from 'moving-parts/curves';\nconst pieces = offset([{ x: 0, y: 0 }, { x: 9, y: 0 }], n);", /^$/],
  ['const n = view(Inputs.range([0, 4], { step: 1 }));\nconst plot = Plot.barY([1]).plot();', /^$/],
  ['let turns = 0;\n\nwhile (true) turns++;', /^Cell 4, line 3: Stopped/],
  ['const none: any = null;\nnone.x;', /^Cell 5, line 2: TypeError/],
  ['window.localStorage.length', /^Cell 6.*no network, storage/],
  ['window.parent.document.title', /^Cell 7.*no network, storage/],
  ["throw new Error(await FileAttachment('a.txt').text());", /Error: attached$/],
] as const;

const ANSWERS = [
  ['write-a-star', 'export function findRoute(edges) {\n  edges.x.y;\n}', /^Line 2: TypeError/],
  ['solve-a-leg', 'export function solveLeg() {\n  for (;;);\n}', /^Stopped/],
] as const;

function mismatches(found: string[], expected: readonly RegExp[]) {
  if (found.length !== expected.length) return [`expected ${expected.length} answers, and got ${found.join(' | ')}`];
  return expected.flatMap((pattern, at) => (pattern.test(found[at]) ? [] : [`"${found[at]}" is not ${pattern}`]));
}

export async function playSandbox(engine: Engine, site: string) {
  await engine.goto(`${site}notebook/#new`);
  const file = `${kitFile(CELLS.map(([code]) => code))}<a download="a.txt" href="data:text/plain,attached"></a>`;
  const problems = mismatches(
    (await call(engine, runNotebook, file)) as string[],
    CELLS.map(([, pattern]) => pattern),
  );
  for (const name of ['tour', ...publicTopics()]) problems.push(...((await call(engine, runSample, name)) as string[]));
  problems.push(...(await engine.takeErrors()));

  await engine.goto(`${site}hand-ins/`);
  const kept = readFileSync('tests/fixtures/files/hand-in.1.json', 'utf8');
  problems.push(
    ...mismatches(
      (await call(engine, markHandIn, kept)) as string[],
      JSON.parse(kept).answers.map(() => /^Solved/),
    ),
  );
  await engine.goto(`${site}hand-ins/?again`);
  const broken = writeHandIn({ name: '', answers: ANSWERS.map(([id, state]) => ({ id, version: 1, state })) });
  problems.push(
    ...mismatches(
      (await call(engine, markHandIn, broken)) as string[],
      ANSWERS.flatMap(([, , pattern]) => [pattern, /^Not yet/]),
    ),
  );
  return [...problems, ...(await engine.takeErrors())];
}
