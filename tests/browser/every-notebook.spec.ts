// Runs each of the site's own notebooks: the starters, and those that articles, cells and exercises open.
import { readdirSync, readFileSync } from 'node:fs';
import { publicTopics } from '../../src/build/public-topics.ts';
import { ARTICLES, expect, test } from './support/fixtures.ts';
import { failures, results, untilAnswered } from './support/notebook.ts';

const SAMPLES = readdirSync('dist/site/notebook/samples').map((file) => file.replace('.json', ''));

test('every topic has a starter, and every example and cell opens a notebook', { tag: '@sample' }, () => {
  expect(SAMPLES).toEqual(expect.arrayContaining(publicTopics()));
  for (const article of ARTICLES) {
    const html = readFileSync(`dist/site/${article}index.html`, 'utf8');
    const opened = Array.from(html.matchAll(/notebook\/#open=([\w-]+)/g), ([, name]) => name);
    const cells = Array.from(html.matchAll(/<figure id="([^"]+)"[^>]* data-cell/g), ([, id]) => id);
    expect(opened, article).toEqual(expect.arrayContaining([`use-${article.split('/')[1]}`, ...cells]));
    expect(SAMPLES).toEqual(expect.arrayContaining(opened));
  }
});

for (const name of SAMPLES) {
  test(`the notebook ${name} runs, fits a phone, and survives its sliders’ ends`, async ({ page }) => {
    await page.setViewportSize({ width: 360, height: 740 });
    await page.goto(`notebook/#open=${name}`);
    await untilAnswered(page);
    const main = results(page).locator('main');
    async function expectWell() {
      // The runtime takes a frame or two to pass a change on.
      await main.evaluate(async () => {
        for (let frame = 0; frame < 5; frame++) await new Promise(requestAnimationFrame);
      });
      await expect(failures(page)).toHaveText([]);
      expect(await main.locator('p').allInnerTexts()).not.toContainEqual(
        expect.stringMatching(/NaN|undefined|\[object/),
      );
    }
    await expectWell();
    const scrolling = await main
      .locator('.output')
      .evaluateAll((all) =>
        all.filter((one) => one.scrollWidth > one.clientWidth + 1).map((one) => one.textContent.slice(0, 60)),
      );
    expect(scrolling).toEqual([]);
    for (const slider of await main.locator('input[type=range]').all()) {
      for (const key of ['Home', 'End']) {
        await slider.press(key);
        await expectWell();
      }
    }
  });
}
