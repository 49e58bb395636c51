// The pages that are not articles.
import { publicTopics } from '../../src/build/public-topics.ts';
import { expectAccessible, misfitsIn } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

const PAGES = [
  '',
  '404.html',
  'glossary/',
  'exercises/',
  'hand-ins/',
  'teachers/',
  'benchmarks/',
  'source/',
  'source/src/lib/pathfinding/graph/a-star.ts/',
  'reference/',
];
const SAMPLE = ['', 'reference/maps/'];

for (const path of [...PAGES, ...publicTopics().map((topic) => `reference/${topic}/`)]) {
  test(`/${path} passes axe and fits 360 px`, { tag: SAMPLE.includes(path) ? '@sample' : [] }, async ({ page }) => {
    await page.goto(path);
    await expectAccessible(page);
    const offCentre = await page
      .locator('.prose > astro-island > *')
      .evaluateAll((blocks) =>
        blocks
          .map((block) => block.getBoundingClientRect())
          .filter(({ left, right, width }) => width > 0 && Math.abs(left + right - document.body.clientWidth) > 2),
      );
    expect(offCentre).toEqual([]);
    await page.setViewportSize({ width: 360, height: 740 });
    await page.locator('details').evaluateAll((all) => all.forEach((details) => details.setAttribute('open', '')));
    expect(await misfitsIn(page.locator('body'))).toEqual([]);
  });
}
