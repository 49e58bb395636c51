import { centerOf, openFigure } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

test('the ninja goes where it is steered, and one tap makes it leap', async ({ page }) => {
  const figure = await openFigure(page, 'articles/walking/', 'ninja');
  for (const handle of await figure.locator('.handle').all()) {
    for (let press = 0; press < 4; press++) await handle.press('Shift+ArrowDown');
  }
  const head = figure.locator('.ninja:not(.onion) .hood');
  const start = await centerOf(head);
  await page.keyboard.down('KeyA');
  await expect.poll(async () => (await centerOf(head)).x).toBeLessThan(start.x - 10);
  await page.keyboard.up('KeyA');

  // On flat ground a walker's head stays under 2 legs. This watches every frame, from inside the page.
  await page.keyboard.press('KeyW');
  await page.waitForFunction((hood: SVGPathElement) => hood.getBBox().y < -205, await head.elementHandle(), {
    timeout: 15_000,
  });
});
