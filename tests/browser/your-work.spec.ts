import { readFileSync } from 'node:fs';
import { writeLink } from '../../src/components/kit/state/link.ts';
import { keptWork } from '../saved/kept.ts';
import { downloadedText, expectAccessible, misfitsIn, openFigure, settled, tool } from './support/figures.ts';
import { A_STAR, expect, PHONE, test } from './support/fixtures.ts';

const cards = (page) => page.locator('.work-card');
const importFile = (page, text, name = 'work.json') =>
  page.getByLabel('Import work').setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });

test('every kept entry is listed with a picture, and goes by file to another browser', async ({ page }) => {
  await page.goto('work/');
  await expect(page.getByText('Nothing is saved')).toBeVisible();
  const entries = Object.fromEntries(keptWork().map(({ key, value }) => [key, value]));
  await page.evaluate((stored) => Object.assign(localStorage, stored), entries);
  await page.reload();
  const count = Object.keys(entries).filter((key) => !key.endsWith(':history')).length;
  await expect(cards(page)).toHaveCount(count);
  for (const card of await cards(page).all()) {
    await card.scrollIntoViewIfNeeded();
    await expect(card.locator('.thumbnail-frame > *').or(card.getByText('press Run'))).toBeVisible({ timeout: 60_000 });
  }
  await expectAccessible(page);

  const { text } = await downloadedText(tool(page, 'Export my work'));
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await importFile(page, text.slice(0, -9), '<b id=injected>.json');
  await expect(page.getByText('Could not import “<b id=injected>.json”. The data is not JSON')).toBeInViewport();
  await importFile(page, text);
  await expect(cards(page)).toHaveCount(count);
  expect(await page.evaluate(() => localStorage['moving-parts:figure:editor'])).toBe(
    entries['moving-parts:figure:editor'],
  );
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('an import goes beside the reader’s own, opens as a copy, and a deletion is undone', async ({ page }) => {
    const editor = await openFigure(page, 'articles/ship-editor/', 'ship-editor');
    await editor.getByRole('slider', { name: 'Thruster 1: place' }).press('ArrowUp');
    await expect(tool(editor, 'Undo')).toBeInViewport();
    await expect(editor.locator('.plot').first()).toBeInViewport();
    await editor.getByRole('link', { name: 'Your work' }).click();
    await expect(cards(page)).toHaveCount(1);
    await importFile(page, readFileSync('tests/fixtures/files/work.1.json'));
    await expect(page.getByText('1 went under “Set aside”')).toBeInViewport();
    expect(await misfitsIn(page.locator('body'))).toEqual([]);

    const count = await cards(page).count();
    await tool(cards(page).first(), 'Delete').click();
    await expect(cards(page)).toHaveCount(count - 1);
    await tool(page.locator('[data-topic=deleted]'), 'Undo').click();
    await expect(cards(page)).toHaveCount(count);

    await page.locator('section', { hasText: 'Set aside' }).getByRole('link', { name: 'The ship editor' }).click();
    await expect(editor.getByRole('slider', { name: 'Power budget' })).toHaveValue('40');
    await expect(tool(editor, 'Keep this')).toBeInViewport();
    expect(await misfitsIn(editor)).toEqual([]);
    await tool(editor, 'Back to mine').click();
    await expect(editor.getByRole('slider', { name: 'Power budget' })).toHaveValue('0');
  });

  test('a message is in view in a tall figure, and stays until it is dismissed', async ({ page }) => {
    await page.goto(`articles/ship-editor/${writeLink('ship-editor', { version: 1, state: 7 })}`);
    const editor = page.locator('#ship-editor');
    await expect(editor.getByText('This link is damaged')).toBeInViewport({ ratio: 1 });
    await editor.getByRole('radio', { name: 'green' }).check();
    await expect(editor.getByText('This link is damaged')).toBeInViewport({ ratio: 1 });
    await tool(editor, 'Dismiss').click();
    await expect(editor.locator('> .notice')).toBeEmpty();
  });
});

test('what saves work loads only on touch, and full storage is said with the export offered', async ({ page }) => {
  const fetched = [];
  page.on('request', (request) => fetched.push(request.url()));
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });
  const editor = await openFigure(page, A_STAR, 'editor');
  expect(fetched.filter((url) => url.includes('keeper'))).toEqual([]);
  await editor.getByRole('slider', { name: 'Start' }).press('ArrowUp');
  await settled(editor);
  expect(fetched.filter((url) => url.includes('keeper'))).toHaveLength(1);
  await expect(editor.getByText('Cannot save your work')).toBeInViewport();
  const { pieces } = JSON.parse((await downloadedText(tool(editor, 'Export my work'))).text);
  expect(pieces).toMatchObject([{ id: 'editor', state: { start: { x: 3, y: 14 } } }]);
});
