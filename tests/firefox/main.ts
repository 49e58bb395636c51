// Runs every figure in Firefox: from its kept links and saved work, and then played roughly with its clock running.
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { launch, type Page } from 'puppeteer-core';
import { bringIntoView, untilSettled } from '../../bench/pages/built-site.ts';
import { ensureFirefox } from '../../scripts/browser.ts';
import { exitOnFailure } from '../../scripts/launcher/run.mjs';
import { roughPlayer } from '../../scripts/rough-play.ts';
import { serveSite } from '../../src/cli/serve.ts';
import { keptLinks, keptWork } from '../saved/kept.ts';

const PATIENCE_MS = 300_000;

/** What the figure complains of. A note that a link has replaced saved work is no complaint. */
function complaintsOf(figure: Element) {
  return Array.from(figure.querySelectorAll('.notice, .figure-failure'), ({ textContent }) => textContent).filter(
    (text) => text && !text.startsWith('This came from a link'),
  );
}

async function playFigure(page: Page, id: string, hashes: string[]) {
  const figure = await page.$(`[id="${id}"]`);
  await figure.evaluate(bringIntoView);
  await figure.evaluate(untilSettled);
  const problems = await figure.evaluate(complaintsOf);
  if (await figure.evaluate((cell) => cell.hasAttribute('data-cell') && !cell.querySelector('.edited')))
    problems.push('its kept code did not open');
  for (const hash of hashes) {
    await page.evaluate((next) => {
      location.hash = next;
      return new Promise((resolve) => addEventListener('hashchange', () => resolve(null), { once: true }));
    }, hash);
    await figure.evaluate(untilSettled);
    problems.push(...(await figure.evaluate(complaintsOf)));
  }

  const player = await figure.evaluateHandle(roughPlayer);
  const faults = await player.evaluate(async ({ moves, play, faults }) => {
    const found = [];
    for (const [move, name] of moves.entries()) {
      await play(move);
      found.push(...faults().map((fault) => `${name}: ${fault}`));
    }
    return found;
  });
  return [...problems, ...faults].map((problem) => `#${id}: ${problem}`);
}

async function playArticle(page: Page, site: string, article: string) {
  const work = keptWork().filter((kept) => kept.article === article);
  await page.evaluate((all) => all.forEach(({ key, value }) => localStorage.setItem(key, value)), work);
  await page.goto(site + article);
  const figures = await page.$$eval('figure[data-figure]', (all) =>
    all.map(({ id, dataset }) => [id, ...(dataset.aliases?.split(' ') ?? [])]),
  );
  const problems = figures.length > 0 ? [] : ['it has no figure'];
  for (const names of figures) {
    const links = keptLinks().filter((link) => link.article === article && names.includes(link.figure));
    problems.push(
      ...(await playFigure(
        page,
        names[0],
        links.map(({ hash }) => hash),
      )),
    );
  }
  return { count: figures.length, problems };
}

async function search(page: Page) {
  await page.click('#open-search');
  await page.type('#search input', 'heuristic');
  await page.waitForSelector('#search a[href*="/articles/"]');
}

await exitOnFailure(async () => {
  const { positionals } = parseArgs({ allowPositionals: true, options: { 'no-build': { type: 'boolean' } } });
  const slugs = positionals.length > 0 ? positionals : readdirSync('dist/site/articles');
  const executablePath = await ensureFirefox();
  const site = await serveSite({ folder: 'dist/site', base: '/', port: 0 });
  const browser = await launch({
    browser: 'firefox',
    executablePath,
    defaultViewport: { width: 900, height: 760 },
    protocolTimeout: PATIENCE_MS,
    extraPrefsFirefox: { 'ui.prefersReducedMotion': 0 },
  });
  try {
    console.log(await browser.version());
    const page = await browser.newPage();
    page.setDefaultTimeout(PATIENCE_MS);
    const logged = [];
    page.on('pageerror', (error) => logged.push(String(error)));
    page.on('console', (message) => message.type() === 'error' && logged.push(message.text()));
    await page.goto(site.url);
    await search(page);

    let failures = 0;
    for (const article of ['', ...slugs.map((slug) => `articles/${slug}/`)]) {
      const { count, problems } = await playArticle(page, site.url, article);
      const all = [...problems, ...logged.splice(0)];
      console.log(`${all.length > 0 ? '✘' : '✓'} /${article}, figures: ${count}`);
      for (const problem of new Set(all)) console.log(`    ${problem}`);
      failures += all.length;
    }
    if (failures > 0) throw new Error(`Firefox met ${failures} problems.`);
  } finally {
    await browser.close();
    await site.close();
  }
});
