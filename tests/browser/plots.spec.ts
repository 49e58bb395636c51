import { openFigure } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

test('while W is held the speed keeps rising, and the axis follows it without fetching Plot', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  const figure = await openFigure(page, 'articles/flight-feel/', 'key-meanings');
  const top = figure.locator('.tick').last();
  await expect(top).toHaveText('6');
  await figure.getByRole('application').focus();
  await page.keyboard.down('w');
  await expect(top).toHaveText('30', { timeout: 60_000 });
  await expect(figure.locator('.beyond')).toHaveCount(0);
  expect(fetched.filter((url) => url.includes('draw-plot'))).toEqual([]);

  await page.keyboard.up('w');
  await page.keyboard.press('z');
  await expect(top).toHaveText('6');
});
