// Finds every figure of every article by itself, so a new one needs no test of its own to be held to this.
import { sumOfShifts } from '../../bench/pages/articles.ts';
import { watchWeight } from '../../bench/pages/weight.ts';
import {
  centerOf,
  copyLink,
  dragBy,
  expectAccessible,
  figuresOn,
  isAnimating,
  misfitsIn,
  pictureOf,
  wake,
} from './support/figures.ts';
import { ARTICLES, expect, PHONE, test } from './support/fixtures.ts';

const SCRIPT_BUDGET = 60_000;
const HEAVIEST = ['articles/a-star/', 'articles/road-networks/'];

/** The figure's first control, and a few ways to work it: one may run into a wall or an end stop. */
async function firstControl(figure) {
  const control = figure
    .locator('.figure-body')
    .locator('.handle, input[type=range], input[type=radio]:not(:checked)')
    .first();
  const type = await control.getAttribute('type');
  const { mouse } = figure.page();
  const pressTrack = (share) => async () => {
    await control.scrollIntoViewIfNeeded();
    const { x, y } = await centerOf(control);
    await mouse.click(x + share * (await control.boundingBox()).width, y);
  };
  const pointer = {
    range: [pressTrack(0.35), pressTrack(-0.35)],
    radio: [() => control.click()],
  }[type] ?? [() => dragBy(control, 70, -45), () => dragBy(control, -70, 45)];
  const keys = type === 'radio' ? ['Space'] : ['ArrowRight', 'ArrowLeft', 'ArrowUp'];
  return { pointer, keyboard: keys.map((key) => () => control.press(key)) };
}

async function changeWith(attempts, figure, first) {
  for (const attempt of attempts) {
    await attempt();
    const picture = await pictureOf(figure);
    if (picture !== first) return picture;
  }
  throw new Error('Working the first control changed nothing.');
}

for (const article of ARTICLES) {
  test.describe(article, () => {
    test('each figure answers to pointer and keyboard, resets, and survives a link', async ({ page }) => {
      // Each frame is drawn in software, so a small window is quicker.
      await page.setViewportSize({ width: 800, height: 700 });
      await page.goto(article);
      for (const { figure, id } of await figuresOn(page)) {
        await test.step(id, async () => {
          const first = await pictureOf(await wake(figure));
          const { pointer, keyboard } = await firstControl(figure);
          const reset = async () => {
            await figure.locator('figcaption [title=Reset]').dispatchEvent('click');
            expect(await pictureOf(figure)).toBe(first);
          };

          await changeWith(keyboard, figure, first);
          await reset();
          const changed = await changeWith(pointer, figure, first);
          const link = await copyLink(figure);
          await reset();

          await page.goto(link);
          await expect.poll(async () => (await pictureOf(figure)) === changed).toBe(true);
          await expect(figure).toBeInViewport();
          await expect(figure.locator('> .notice')).not.toContainText('This link');
        });
      }
    });

    test(
      'it loads little script, shifts nothing, rests when paused, and passes axe in light and dark',
      { tag: HEAVIEST.includes(article) ? '@sample' : [] },
      async ({ page }) => {
        const weigh = watchWeight(page);
        await page.goto(article);
        const figures = await figuresOn(page);
        const heights = () => page.locator('[data-figure]').evaluateAll((all) => all.map((one) => one.clientHeight));
        const stillHeights = await heights();
        for (const { figure } of figures) await wake(figure);
        await page.keyboard.press('End');
        expect((await weigh()).script).toBeLessThanOrEqual(SCRIPT_BUDGET);
        expect(await heights()).toEqual(stillHeights);
        expect(await page.evaluate(sumOfShifts)).toBe(0);
        expect(await isAnimating(page)).toBe(false);

        await expectAccessible(page);
        await page.emulateMedia({ colorScheme: 'dark' });
        await expectAccessible(page, 'html', ['color-contrast', 'link-in-text-block']);
      },
    );

    test('each figure draws the same alone, in its embed', async ({ page }) => {
      await page.setViewportSize({ width: 800, height: 860 });
      await page.goto(article);
      const pictures = [];
      for (const { figure, id } of await figuresOn(page)) pictures.push([id, await pictureOf(await wake(figure))]);
      for (const [id, picture] of pictures) {
        await page.goto(`embed/${id}/`);
        expect((await pictureOf(await wake(page.locator('figure')))) === picture, id).toBe(true);
      }
    });

    test.describe('without scripts', () => {
      test.use({ javaScriptEnabled: false });
      test('each figure has a still, a description and a source', async ({ page }) => {
        await page.goto(article);
        await expect(page.locator('article')).toHaveCount(1);
        for (const { figure, id } of await figuresOn(page)) {
          const still = figure.locator('.bitmap, .stage, .plot-svg, .bars').filter({ visible: true }).first();
          const { width, height } = await still.boundingBox();
          expect(Math.min(width, height), id).toBeGreaterThan(60);
          // An empty stage is about 100 characters of markup.
          expect((await still.innerHTML()).length, id).toBeGreaterThan(200);
          await expect(figure).toHaveAccessibleDescription(/.{60}/);
          await expect(figure.locator('figcaption a[href*="/source/"]'), id).toHaveCount(1);
        }
      });
    });

    test.describe('on a phone', () => {
      test.use(PHONE);
      test('it fits 360 px', async ({ page }) => {
        await page.goto(article);
        for (const { figure } of await figuresOn(page)) await wake(figure);
        expect(await misfitsIn(page.locator('body'))).toEqual([]);
      });
    });
  });
}
