// Builds the site as docs/deploying.md says, and uses it under a sub-path behind a plain file server.
import { execFileSync } from 'node:child_process';
import { existsSync, globSync, readFileSync } from 'node:fs';
import { parseXml } from '@rgrove/parse-xml';
import { decode } from 'fast-png';
import { DOMParser } from 'linkedom';
import { openExercise, typeAnswer, verdict, workedCode } from '../browser/support/exercises.ts';
import { downloadedText, figuresOn, openFigure, tool, wake } from '../browser/support/figures.ts';
import { A_STAR, ARTICLES, expect, test } from '../browser/support/fixtures.ts';
import { brokenLinks } from '../browser/support/links.ts';
import { button, failures, results, untilAnswered } from '../browser/support/notebook.ts';
import { servePlainly } from './plain-server.ts';

const BASE = '/some/sub-path/';
const SITE_URL = `https://example.org${BASE}`;
const ROOT = 'test-results/host';
const FOLDER = ROOT + BASE;
/** A4's width and US Letter's height, inside the margins of print.css. */
const PAPER = { width: 672, height: 920 };

test.use({
  siteUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const env = { ...process.env, SITE_URL };
      if (!existsSync(`${FOLDER}pagefind`))
        execFileSync(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', FOLDER], { env });
      const host = await servePlainly(ROOT);
      await use(host.origin + BASE);
      host.close();
    },
    { scope: 'worker', timeout: 600_000 },
  ],
});

const fileAt = (address) => readFileSync(address.replace(SITE_URL, FOLDER).replace(/\/$/, '/index.html'));

function textsIn(file, selector) {
  const xml = readFileSync(FOLDER + file, 'utf8');
  // The other parser forgives what a feed reader would not.
  parseXml(xml);
  return [...new DOMParser().parseFromString(xml, 'text/xml').querySelectorAll(selector)].map((tag) => tag.textContent);
}

test('every link and anchor leads somewhere inside the sub-path', () => {
  expect(brokenLinks(FOLDER, BASE)).toEqual([]);
});

for (const article of ARTICLES) {
  test(`${article} wakes every figure, names its own address and picture, and prints`, async ({ page }) => {
    await page.goto(article);
    for (const { figure } of await figuresOn(page)) await wake(figure);
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', SITE_URL + article);
    const picture = await page.locator('meta[property="og:image"]').getAttribute('content');
    expect(picture, 'Run: npm run previews').toBe(`${SITE_URL}previews/${article.split('/')[1]}.png`);
    const { width, height } = decode(fileAt(picture));
    expect([width, height]).toEqual([1200, 630]);

    await page.setViewportSize(PAPER);
    await page.emulateMedia({ media: 'print', colorScheme: 'dark' });
    await expect(page.locator('html')).toHaveCSS('background-color', 'rgb(255, 255, 255)');
    await expect(page.locator('button:visible')).toHaveCount(0);
    const misfits = await page
      .locator('figure:not([data-cell]), .cell > *, pre')
      .evaluateAll(
        (blocks, { width, height }) =>
          blocks
            .filter((block) => block.clientHeight > height || block.getBoundingClientRect().right > width + 0.5)
            .map((block) => `${block.closest('[id]').id}: ${block.clientWidth} × ${block.clientHeight}`),
        PAPER,
      );
    expect(misfits).toEqual([]);
  });
}

test('workers and search stay inside the sub-path', async ({ page }) => {
  const cell = await openFigure(page, A_STAR, 'own-heuristic');
  await tool(cell, 'Edit code').click();
  await cell.getByRole('textbox').fill('export const heuristic = (a, b) => 9 * Math.abs(a.x - b.x);');
  await expect(cell).toContainText('% more');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('readGrid');
  await page.getByRole('dialog').getByRole('link').first().click();
  await expect(page).toHaveURL(/\/some\/sub-path\/reference\/maps\//);
});

test('the notebook, an exercise and an embed work under the sub-path', async ({ page }) => {
  await page.goto('notebook/');
  await untilAnswered(page);
  await expect(failures(page)).toHaveCount(0);
  await expect(results(page).locator(`a[href*="${BASE}"]`).first()).toBeVisible();
  expect((await downloadedText(button(page, 'Export page'))).text).toContain('id="exported"');

  await openExercise(page, 'write-a-star');
  await typeAnswer(page, workedCode('write-a-star'));
  await expect(verdict(page)).toContainText('Solved');

  await tool(page.locator('figure'), 'Embed').click();
  await page.goto(await page.getByRole('link', { name: 'See it alone' }).getAttribute('href'));
  await button(page, 'Run').click();
  await expect(verdict(page)).toContainText('Solved');
});

test('the sitemap lists every page but the source and the embeds, each at its canonical address', () => {
  expect(textsIn('sitemap-index.xml', 'loc')).toEqual([`${SITE_URL}sitemap-0.xml`]);
  const listed = textsIn('sitemap-0.xml', 'loc');
  const pages = globSync('**/index.html', { cwd: FOLDER }).filter((page) => !/^(source|embed)/.test(page));
  expect(listed.toSorted()).toEqual(pages.map((page) => SITE_URL + page.replace('index.html', '')).sort());
  for (const address of listed) expect(String(fileAt(address))).toContain(`<link rel="canonical" href="${address}"`);
  expect(String(fileAt(`${SITE_URL}404.html`))).not.toContain('rel="canonical"');
});

test('the feed has every article, with a date', () => {
  expect(textsIn('feed.xml', 'item > link').toSorted()).toEqual(ARTICLES.map((article) => SITE_URL + article).sort());
  expect(textsIn('feed.xml', 'pubDate').filter((date) => Date.parse(date) > 0)).toHaveLength(ARTICLES.length);
});
