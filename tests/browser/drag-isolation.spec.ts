import { centerOf, openFigure } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

test('a long drag changes nothing that a reader sees, lets the figure grow, and leaves nothing behind', async ({
  page,
}) => {
  const figure = await openFigure(page, 'articles/bezier-offsets/', 'normals');
  const [main, body] = [page.locator('main'), figure.locator('.figure-body')];
  const layout = () => Promise.all([figure.boundingBox(), main.boundingBox()]);
  const before = await layout();
  const { x, y } = await centerOf(figure.locator('.handle').first());
  await page.mouse.move(x, y);
  await page.mouse.down();
  let moves = 0;
  await expect
    .poll(async () => {
      await page.mouse.move(x + (++moves % 9), y, { steps: 4 });
      return body.evaluate(({ style }) => style.contain);
    })
    .toContain('size');
  expect(await layout()).toEqual(before);

  const clipped = await page.screenshot();
  const clip = await main.evaluate(({ style }) => [style.clipPath, (style.clipPath = '')][0]);
  expect(clip).toContain('inset');
  expect((await page.screenshot()).equals(clipped)).toBe(true);
  await main.evaluate(({ style }, path) => (style.clipPath = path), clip);

  await body.evaluate((element) => (element.appendChild(document.createElement('div')).style.height = '50px'));
  await expect.poll(async () => (await figure.boundingBox()).height).toBeCloseTo(before[0].height + 50, 0);

  await page.mouse.up();
  await expect(main).toHaveCSS('clip-path', 'none');
  expect(await body.evaluate(({ style }) => style.cssText)).toBe('');
});
