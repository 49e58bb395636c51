import { readFileSync } from 'node:fs';
import { openExercise, showWorkedAnswer, typeAnswer, verdict, workedCode } from './support/exercises.ts';
import { downloadedText, expectAccessible, tool } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';
import { button, chooseFile } from './support/notebook.ts';

const progress = (page, title) => page.locator('.exercise-list p', { hasText: title }).locator('b');

test('an answer that is broken, endless, odd or forged fails, and says why', async ({ page }) => {
  await openExercise(page, 'write-a-star');
  const failure = page.locator('.failure');
  for (const [code, where, message] of [
    ['export function findRoute(edges) {\n  return edges.x.y;\n}', failure, /^Line 2: TypeError/],
    ['let a;\nlet a;', failure, /^Line 2: SyntaxError/],
    ['export const findRoute = () => {\n  for (;;);\n};', failure, /^Stopped/],
    ['export const other = 1;', failure, /must export a function named findRoute/],
    ["import { aStar } from 'moving-parts/pathfinding';\nexport const findRoute = aStar;", failure, /cannot import/],
    ['export const findRoute = () => () => 1;', failure, /must return plain data/],
    [
      'export const findRoute = () => [NaN];',
      verdict(page),
      /must return \{ route, expanded \}.*but it returned \[NaN\]/,
    ],
    ['export const findRoute = () => self.origin;', verdict(page), /it returned "null"/],
    [
      'for (let n = 0; n < 20; n++) postMessage({ result: { route: null, expanded: [] }, faults: [] });',
      verdict(page),
      /^Not yet\. 1 of 20/,
    ],
  ] as const) {
    await typeAnswer(page, code);
    await expect(where).toHaveText(message);
  }
});

test('progress is kept through later play, and looking at the worked answer is none', async ({ page }) => {
  await openExercise(page, 'fool-the-heuristic');
  await showWorkedAnswer(page);
  await expect(verdict(page)).toContainText('Solved');
  await page.goto('exercises/');
  await expect(page.getByText(/You have solved 0 of/)).toBeVisible();

  await openExercise(page, 'write-a-star');
  await typeAnswer(page, workedCode('write-a-star'));
  await expect(verdict(page)).toContainText('Solved');
  await typeAnswer(page, 'export const findRoute = () => null;');
  await expect(verdict(page)).toContainText('Not yet');
  await page.reload();
  await page.getByRole('link', { name: 'Show that answer' }).click();
  await expect(verdict(page)).toContainText('Solved');
  await page.goto('exercises/');
  await expect(progress(page, 'Write A*')).toHaveText('Solved');
});

test('a teacher on another profile sees the answers, and the checks run again', async ({ page, browser, siteUrl }) => {
  await openExercise(page, 'write-a-star');
  await typeAnswer(page, workedCode('write-a-star'));
  await expect(verdict(page)).toContainText('Solved');
  await openExercise(page, 'fool-the-heuristic');
  await page.getByRole('slider', { name: 'Wall 1' }).press('ArrowLeft');
  await expect(tool(page.locator('figure'), 'Undo')).toBeEnabled();
  await page.goto('exercises/');
  await expect(progress(page, 'Fool an')).toHaveText('Started');
  await page.getByLabel('Your name').fill('<i>A</i>');
  const { name, text } = await downloadedText(button(page, 'Export a hand-in file'));

  const teacher = await (await browser.newContext({ baseURL: siteUrl })).newPage();
  await teacher.goto('hand-ins/');
  await expect(teacher.locator('astro-island[ssr]')).toHaveCount(0);
  await chooseFile(teacher, name, text);
  await expect(teacher.getByRole('heading', { name: '<i>A</i>' })).toBeVisible();
  await expect(teacher.locator('pre')).toContainText('A cheaper way counts');
  await expect(verdict(teacher)).toHaveText([/^Not yet/]);
  await expect(teacher.locator('iframe')).toHaveCount(0);
  await chooseFile(teacher, 'changed.json', text.replace('>= g[to]', '>= g[to] - 5').replace('"fool-the', '"no-such'));
  await chooseFile(teacher, 'notes.txt', 'Dear teacher');
  await expect(teacher.getByText(/Could not open “notes.txt”.*not JSON/)).toBeVisible();
  await button(teacher, 'Run').click();
  await expect(teacher.locator('tbody td:nth-child(2)')).toHaveText(['1, of 2 handed in', '0, of 2 handed in']);
  await chooseFile(teacher, name, text);
  expect((await downloadedText(button(teacher, 'Save the marks'))).text.split('\n')).toEqual([
    '\uFEFFStudent,File,Solved,Fool an overconfident heuristic,Write A*',
    `<i>A</i>,${name},1,0 of 1,solved`,
    expect.stringMatching(/^<i>A<\/i>,changed.json,0,,\d+ of 20$/),
  ]);
  await expect(verdict(teacher)).toHaveText([/^Not yet/, /^Solved/]);
  await teacher.getByLabel('Exercise').selectOption('Write A*');
  await expect(teacher.locator('tbody td:nth-child(2)')).toHaveText(['solved', /^\d+ of 20$/]);
  await expect(verdict(teacher)).toHaveCount(1);
  await expectAccessible(teacher);
  expect(await teacher.evaluate(() => localStorage.length)).toBe(0);
  await teacher.context().close();
});

test('the kept hand-in, with a worked answer to every exercise, still passes', async ({ page }) => {
  const text = readFileSync('tests/fixtures/files/hand-in.1.json', 'utf8');
  const { length } = JSON.parse(text).answers;
  await page.goto('hand-ins/');
  await expect(page.locator('astro-island[ssr]')).toHaveCount(0);
  await chooseFile(page, 'kept.json', text);
  await button(page, 'Run').click();
  await expect(page.locator('tbody td:nth-child(2)').first()).toHaveText(`${length}, of ${length} handed in`, {
    timeout: 60_000,
  });
  await expect(page.locator('.verdict[data-solved]')).toHaveCount(length);
});
