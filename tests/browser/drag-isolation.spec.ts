import { centerOf, openFigure, wake } from './support/figures.ts';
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

test('the page stays still during a drag in a figure whose top is out of view', async ({ page }) => {
  const figure = await openFigure(page, 'articles/isometric-sorting/', 'back-to-front');
  const slider = figure.getByRole('slider');
  await slider.evaluate((input) => scrollBy(0, input.getBoundingClientRect().top - 450));
  const box = await slider.boundingBox();
  await page.mouse.move(box.x + box.width / 2, box.y + box.height / 2);
  await page.mouse.down();
  for (const share of [0.9, 0.1, 0.7]) {
    await page.mouse.move(box.x + share * box.width, box.y + box.height / 2, { steps: 6 });
    expect(await slider.boundingBox()).toEqual(box);
  }
});

test('a playing figure waits while another is dragged, and then goes on', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 2400 });
  const dragged = await openFigure(page, 'articles/walking/', 'ankle-circle');
  const other = await wake(page.locator('#ankle-clamped'));
  await other.getByRole('button', { name: 'Play' }).click();
  await dragged.evaluate((figure) => figure.scrollIntoView());
  const isMoving = () =>
    other.getByRole('slider').evaluate(async (input: HTMLInputElement) => {
      const before = input.value;
      for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
      return input.value !== before;
    });
  await expect.poll(isMoving).toBe(true);
  const { x, y } = await centerOf(dragged.getByRole('slider'));
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x + 80, y, { steps: 8 });
  await expect.poll(isMoving).toBe(false);
  await page.mouse.up();
  await expect.poll(isMoving).toBe(true);
});
