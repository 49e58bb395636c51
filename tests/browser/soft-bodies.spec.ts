import { centerOf, openFigure } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

const ARTICLE = 'articles/soft-bodies/';

test('the jelly can be lifted by its flesh, falls when let go, and then asks for no frames', async ({ page }) => {
  const figure = await openFigure(page, ARTICLE, 'jelly');
  await figure.getByRole('radio', { name: 'firm' }).check();
  const skin = figure.locator('.skin');
  const hung = await centerOf(skin);
  await figure.getByRole('button', { name: 'Play' }).click();
  await expect.poll(async () => (await centerOf(skin)).y, { intervals: [100] }).toBeGreaterThan(hung.y + 120);

  expect(page.workers()).toEqual([]);

  const landed = await centerOf(skin);
  const spawned = page.waitForEvent('worker');
  await page.mouse.move(landed.x, landed.y);
  await page.mouse.down();
  await page.mouse.move(landed.x - 200, landed.y - 90);
  await expect.poll(async () => (await centerOf(skin)).y, { intervals: [100] }).toBeLessThan(landed.y - 50);
  expect((await spawned).url()).toContain('toy.worker');
  await page.mouse.up();

  await page.evaluate(async () => {
    const request = requestAnimationFrame;
    let asked;
    window.requestAnimationFrame = (callback) => ((asked = true), request(callback));
    do {
      asked = false;
      await new Promise((resolve) => setTimeout(resolve, 300));
    } while (asked);
  });
  expect((await centerOf(skin)).y).toBeGreaterThan(hung.y + 120);
});

test.describe('the stiffness matrix', () => {
  test.use({ hasTouch: true });
  test('is linked to the body by hover, touch and keyboard', async ({ page }) => {
    const figure = await openFigure(page, ARTICLE, 'stiffness-matrix');
    const readout = figure.locator('.readout').first();
    const node = await centerOf(figure.locator('.label').getByText('20', { exact: true }));
    await page.mouse.move(node.x, node.y);
    await expect(readout).toContainText('from 20 to 20');

    const { x, y, width, height } = await figure.getByRole('group', { name: 'The matrix' }).boundingBox();
    await page.touchscreen.tap(x + 0.97 * width, y + 0.03 * height);
    await expect(readout).toHaveText('Link from 1 to 24 none');
    await figure.getByRole('slider', { name: 'Entry of the matrix' }).press('ArrowDown');
    await expect(readout).toContainText('from 2 to 24');
  });
});
