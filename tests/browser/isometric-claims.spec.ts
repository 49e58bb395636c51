import { openFigure, settled } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

const ARTICLE = 'articles/isometric-sorting/';

const CLAIMS: [link: string, shows: RegExp][] = [
  ['push them through the stonework', /Cuts [1-9].*Wrong pixels none/],
  ['sort the usual way', /Wrong pixels \d+,\d{3}/],
  ['(3, 1, 0)', /3, 1, 0On screen 64, 64/],
  ['(5, 3, 2)', /5, 3, 2On screen 64, 64/],
  ['passes the wall’s', /7\.50.*8\.25.*none/],
  ['far corner', /Wrong pixels none/],
  ['behind the wall', /Wrong pixels \d/],
  ['the size of the crate', /16 sprites.*none/],
  ['All minus', /^[^+]*−.*is behind/],
  ['pass through each other', /^(?=.*\+)(?=.*−).*both in front and behind/],
  ['dives along the arrows', /Waiting A C D E/],
  ['two walls that cross', /Wrong pixels \d.*Wrong pixels none/],
  ['the graph alone', /Cuts 0.*Wrong pixels \d/],
  ['a few cuts', /Cuts [1-9]Wrong pixels none/],
  ['beside the wall', /says behindThe shapes say behind/],
  ['On top', /behind: wrong.*in front/],
  ['just past the end', /behind: wrong.*in front/],
  ['above 1', /in front: wrong.*behind/],
];

test('each isometric preset shows what its sentence says', async ({ page }) => {
  await page.goto(ARTICLE);
  for (const [name, shows] of CLAIMS) {
    const link = page.getByRole('link', { name, exact: true });
    const figure = page.locator(await link.getAttribute('href'));
    await link.click();
    await settled(figure);
    await expect.soft(figure.locator('.figure-body'), name).toHaveText(shows, { timeout: 3000 });
  }
});

test('the isometric yard and its graph pick out each other by hover', async ({ page }) => {
  const figure = await openFigure(page, ARTICLE, 'who-hides-whom');
  await figure.locator('.iso-hover .iso-blue .iso-z').hover();
  await expect(figure).toContainText(/D hides Eand is hidden by A, C/);
  await figure.locator('.pin', { hasText: 'F' }).locator('.iso-node').hover();
  await expect(figure).toContainText('F hides B, E');
});

test('an edited isometric sort key changes the wrong pixels', async ({ page }) => {
  const figure = await openFigure(page, ARTICLE, 'own-sort-key');
  await expect(figure).toContainText(/Wrong pixels \d/);
  await figure.getByRole('button', { name: 'Edit code' }).click();
  await figure.getByRole('textbox').fill('export const sortKey = ({ min }) => min.x + min.y + 10 * min.z;');
  await expect(figure).toContainText('Wrong pixels none');
});

test('the isometric pilgrim walks when the figure plays', async ({ page }) => {
  const figure = await openFigure(page, ARTICLE, 'temple');
  const pilgrim = figure.locator('g:has(> .iso-legs)').first();
  const start = await pilgrim.getAttribute('transform');
  await figure.getByRole('button', { name: 'Play', exact: true }).click();
  await expect(pilgrim).not.toHaveAttribute('transform', start);
});
