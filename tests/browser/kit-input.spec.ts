import { centerOf, openFigure, tool } from './support/figures.ts';
import { A_STAR, expect, PHONE, test } from './support/fixtures.ts';

const startOf = (figure) => figure.getByRole('slider', { name: 'Start' });
const placeOf = (handle) => handle.getAttribute('aria-valuetext');

test('a drag keeps its grab offset, follows outside the figure, and uses only the primary button', async ({ page }) => {
  const start = startOf(await openFigure(page, A_STAR, 'trap'));
  const first = await placeOf(start);
  const { x, y } = await centerOf(start);
  await page.mouse.move(x, y);
  await page.mouse.down({ button: 'middle' });
  await page.mouse.move(x - 60, y);
  await page.mouse.up({ button: 'middle' });
  expect(await placeOf(start)).toBe(first);

  // This is over the next tile, but still on the handle.
  await page.mouse.move(x + 16, y);
  await page.mouse.down();
  await page.mouse.move(x + 18, y);
  expect(await placeOf(start)).toBe(first);
  await page.mouse.move(2, 880);
  await page.mouse.up();
  await page.mouse.move(x, y);
  expect(await placeOf(start)).toBe('column 1, row 19, on grass');
});

test('arrow keys move a handle over walls without scrolling, and only while it has the focus', async ({ page }) => {
  const figure = await openFigure(page, A_STAR, 'trap');
  const goal = figure.getByRole('slider', { name: 'Goal' });
  const scroll = await page.evaluate(() => scrollY);
  for (const key of ['Shift+ArrowLeft', 'ArrowDown']) await goal.press(key);
  expect(await placeOf(goal)).toBe('column 23, row 11, on grass');
  expect(await page.evaluate(() => scrollY)).toBe(scroll);
  await goal.blur();
  await page.keyboard.press('ArrowUp');
  expect(await placeOf(goal)).toBe('column 23, row 11, on grass');
});

test('a figure can fill the screen, and leave it again', async ({ page }) => {
  const figure = await openFigure(page, A_STAR, 'trap');
  for (const id of ['trap', undefined]) {
    await tool(figure, 'Full screen').click();
    await expect.poll(() => page.evaluate(() => document.fullscreenElement?.id)).toBe(id);
  }
});

test.describe('with real touches', () => {
  test.use(PHONE);

  async function finger(page) {
    const session = await page.context().newCDPSession(page);
    const send = (type, touchPoints) => session.send('Input.dispatchTouchEvent', { type, touchPoints });
    async function swipe({ x, y }, dx, dy) {
      await send('touchStart', [{ x, y }]);
      for (let step = 1; step <= 8; step++)
        await send('touchMove', [{ x: x + (dx * step) / 8, y: y + (dy * step) / 8 }]);
      await send('touchEnd', []);
    }
    return { send, swipe };
  }

  test('a handle drags without scrolling, and the rest of the figure scrolls without dragging', async ({ page }) => {
    const figure = await openFigure(page, A_STAR, 'trap');
    const { swipe } = await finger(page);
    const scroll = await page.evaluate(() => scrollY);
    await swipe(await centerOf(startOf(figure)), 0, 66);
    await expect(startOf(figure)).toHaveAttribute('aria-valuetext', 'column 8, row 17, on grass');
    expect(await page.evaluate(() => scrollY)).toBe(scroll);

    await swipe(await centerOf(figure.locator('.stage')), 0, 120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scroll - 40);
    expect(await placeOf(startOf(figure))).toBe('column 8, row 17, on grass');
  });

  test('a second finger does not take the handle, and a cancelled touch lets it go', async ({ page }) => {
    const start = startOf(await openFigure(page, A_STAR, 'trap'));
    const { send, swipe } = await finger(page);
    const held = { ...(await centerOf(start)), id: 1 };
    const first = await placeOf(start);
    await send('touchStart', [held]);
    await send('touchStart', [held, { x: held.x + 8, y: held.y, id: 2 }]);
    await send('touchMove', [held, { x: held.x + 80, y: held.y, id: 2 }]);
    await send('touchCancel', []);
    expect(await placeOf(start)).toBe(first);
    await swipe(held, 38, 0);
    await expect(start).toHaveAttribute('aria-valuetext', 'column 12, row 10, on grass');
  });

  test('on the editor a sideways stroke or a tap paints, and an upright swipe only scrolls', async ({ page }) => {
    const editor = await openFigure(page, A_STAR, 'editor');
    const { swipe } = await finger(page);
    const { x, y } = await editor.locator('.stage').boundingBox();
    const undo = tool(editor, 'Undo');
    for (const paint of [() => swipe({ x: x + 30, y: y + 40 }, 90, 30), () => page.touchscreen.tap(x + 50, y + 20)]) {
      await paint();
      await expect(undo).toBeEnabled();
      await undo.evaluate((button: HTMLElement) => button.click());
    }
    const scroll = await page.evaluate(() => scrollY);
    await swipe({ x: x + 130, y: y + 20 }, 0, 120);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeLessThan(scroll - 40);
    await expect(undo).toBeDisabled();
  });
});
