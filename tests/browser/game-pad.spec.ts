import { centerOf, openFigure } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

test.use({ hasTouch: true, viewport: { width: 667, height: 330 } });

test('on a phone on its side the temple and its pad fit, and a thumb slides from key to key', async ({ page }) => {
  const temple = await openFigure(page, 'articles/isometric-physics/', 'temple-run');
  await temple.locator('.playfield').evaluate((picture) => picture.scrollIntoView({ block: 'center' }));
  for (const part of ['.playfield', '.pad']) await expect(temple.locator(part)).toBeInViewport({ ratio: 0.99 });

  const session = await page.context().newCDPSession(page);
  const held = temple.locator('.pad [aria-pressed="true"]');
  for (const [type, key] of [
    ['touchStart', 'W up right'],
    ['touchMove', 'D down right'],
  ] as const) {
    const touchPoints = [await centerOf(temple.getByRole('button', { name: key }))];
    await session.send('Input.dispatchTouchEvent', { type, touchPoints });
    await expect(held).toHaveText([key]);
  }
  await session.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  await expect(held).toHaveCount(0);
});
