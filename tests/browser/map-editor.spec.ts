import { landscapeMap } from '../../src/lib/map-generators/index.ts';
import { writeGrid } from '../../src/lib/maps/internal.ts';
import { copyLink, downloadedText, dragBy, openFigure, pictureOf, settled, tool, wake } from './support/figures.ts';
import { A_STAR, expect, test } from './support/fixtures.ts';

const choose = (editor, name, content) =>
  editor.getByLabel('Open a map').setInputFiles({ name, mimeType: 'text/plain', buffer: Buffer.from(content) });
const saved = (editor) => downloadedText(tool(editor, 'Save the map'));

test('a stroke reroutes the path, undoes as one step, and survives a reload and a link', async ({ page, context }) => {
  const editor = await openFigure(page, A_STAR, 'editor');
  const first = await pictureOf(editor);
  await dragBy(editor.locator('.paint-surface'), 0, -200);
  const painted = await pictureOf(editor);
  await expect(editor.getByText('31.6')).toHaveCount(0);
  await page.keyboard.press('Control+z');
  expect(await pictureOf(editor)).toBe(first);
  await tool(editor, 'Redo').click();
  const link = await copyLink(editor);

  await page.reload();
  expect(await pictureOf(await wake(editor))).toBe(painted);
  await tool(editor, 'Reset').click();
  await page.close();
  const other = await context.newPage();
  await other.goto(link);
  expect(await pictureOf(other.locator('#editor'))).toBe(painted);
});

test('the keyboard paints while Space is held, and lets go when the focus leaves', async ({ page }) => {
  const editor = await openFigure(page, A_STAR, 'editor');
  await choose(editor, 'field.txt', '.....\n.....\n.....\n');
  await expect(editor.getByText('5 × 3')).toBeVisible();
  await editor.getByRole('radio', { name: 'water' }).check();
  const brush = editor.getByRole('slider', { name: 'Brush: hold Space' });
  await brush.focus();
  await page.keyboard.down('Space');
  await page.keyboard.press('ArrowRight');
  await brush.blur();
  await brush.press('ArrowUp');
  await page.keyboard.up('Space');
  expect(await saved(editor)).toEqual({ name: 'map.txt', text: '.....\n..~~.\n.....\n' });
});

test('a dropped file opens with its own names, which stay text and can be given a meaning', async ({ page }) => {
  const editor = await openFigure(page, A_STAR, 'editor');
  const text = '0;<i id=injected>;0\r\n0;<i id=injected>;0';
  const dataTransfer = await page.evaluateHandle((content) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([content], 'level.csv'));
    return transfer;
  }, text);
  await editor.locator('.drop-zone').dispatchEvent('drop', { dataTransfer });
  await expect(editor.getByText('3 × 2')).toBeVisible();
  await editor.getByText('What the map’s symbols stand for').click();
  await editor.getByLabel('<i id=injected>').selectOption('wall');
  await expect(editor.getByText('no route')).toBeVisible();
  await expect(page.locator('#injected')).toHaveCount(0);
  expect(await saved(editor)).toEqual({ name: 'map.csv', text: '0,"<i id=injected>",0\n'.repeat(2) });
});

test('a bad file gets a message and leaves the map alone', async ({ page }) => {
  const editor = await openFigure(page, A_STAR, 'editor');
  const first = await pictureOf(editor);
  for (const [name, content, message] of [
    ['<b>ragged.txt', '...\n..\n...', '“<b>ragged.txt”. Line 2 has 2 tiles'],
    ['photo.png', [0x89, 0x50, 0, 1, 2], 'binary'],
    ['empty.csv', '', 'empty'],
    ['wide.txt', '.'.repeat(5000), 'limit is 4096'],
  ]) {
    await choose(editor, name, content);
    await expect(editor.locator('> .notice')).toContainText(message as string);
    expect(await pictureOf(editor)).toBe(first);
  }
});

test('a 1024 × 1024 map is searched in a worker, saves whole, and is too large for a link', async ({ page }) => {
  const editor = await openFigure(page, A_STAR, 'editor');
  const { text } = writeGrid(landscapeMap(1024, 1024, 3));
  await choose(editor, 'big.txt', text);
  await expect(editor.getByText('1024 × 1024', { exact: true })).toBeVisible();
  await settled(editor);
  await expect(editor.getByRole('status').first()).toContainText(/Cost \d?,?\d+\.\d\s*Taken \d+,\d+ tiles/);
  expect(page.workers().map((worker) => worker.url())).toContainEqual(expect.stringContaining('search.worker'));
  expect((await saved(editor)).text === text).toBe(true);
  await tool(editor, 'Copy link').click();
  await expect(editor.locator('> .notice')).toContainText('too large for a link');
  await tool(editor, 'Undo').click();
  await expect(editor.getByText('36 × 18')).toBeVisible();
});
