import { anchor } from '../../src/components/roads/world/networks.ts';
import { readNetwork, writeNetwork } from '../../src/lib/roads/index.ts';
import { centerOf, downloadedText, dragBy, openFigure, tool, wake } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

const open = (page) => openFigure(page, 'articles/road-networks/', 'road-editor');
const saved = async (editor) => readNetwork((await downloadedText(tool(editor, 'Save the roads'))).text);
const handle = (editor, name) => editor.getByRole('slider', { name });

test('road-networks: roads are joined, closed and demolished while traffic runs, with undo and a reload', async ({
  page,
}) => {
  const editor = await open(page);
  await tool(editor, 'Play').click();
  const driving = editor.locator('.readout', { hasText: 'Arrived' }).locator('b');
  await expect(driving).not.toHaveText('0');

  const stub = handle(editor, 'New road from arm 1');
  await stub.scrollIntoViewIfNeeded();
  const [from, to] = [await centerOf(stub), await centerOf(editor.locator('.pin > .roads-port').last())];
  await dragBy(stub, to.x - from.x, to.y - from.y);
  await handle(editor, 'Road 2').click();
  await tool(editor, 'Close').click();
  await handle(editor, 'Crossing 5').click();
  await tool(editor, 'Demolish').click();
  await expect(handle(editor, /^Road/)).toHaveCount(5);
  await expect(driving).not.toHaveText('0');
  await page.keyboard.press('Control+z');
  await expect(handle(editor, /^Road/)).toHaveCount(9);

  await page.reload();
  const { roads } = await saved(await wake(editor));
  expect(roads.at(-1)).toEqual({ id: 2, from: { anchor: 8, arm: 1 }, to: { anchor: 6, arm: 1 }, closed: true });
});

test('road-networks: a file opens, a bad one changes nothing, and the keyboard builds a road', async ({ page }) => {
  const editor = await open(page);
  const choose = (name, text) =>
    editor.getByLabel('Open roads').setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  const anchors = [anchor(0, 'stop', 20, 70), anchor(1, 'stop', 80, 70, 180)];
  await choose('mine.json', writeNetwork({ anchors, roads: [] }));
  await expect(editor.getByText('Nothing is selected')).toBeVisible();
  await choose('<b>far.json', writeNetwork({ anchors: [anchor(0, 'tee', 900, 5)], roads: [] }));
  await expect(editor.locator('> .notice')).toContainText('“<b>far.json”. It has a point at 900, 5');

  await handle(editor, 'Truck stop A').press('Enter');
  await expect(handle(editor, 'New road')).toBeVisible();
  for (const key of ['Tab', 'Shift+ArrowRight', 'Enter']) await page.keyboard.press(key);
  await expect(handle(editor, 'Truck stop A')).toBeFocused();
  await tool(editor, 'Add a T-junction').click();
  const network = await saved(editor);
  expect(network.roads).toEqual([{ id: 0, from: { anchor: 0, arm: 0 }, to: { anchor: 1, arm: 0 } }]);
  expect(network.anchors.map(({ kind }) => kind)).toEqual(['stop', 'stop', 'tee']);
});

test('road-networks: Tab keeps the selection, Delete demolishes, and Control Z works after either', async ({
  page,
}) => {
  const editor = await open(page);
  const roads = handle(editor, /^Road/);
  const names = () => roads.evaluateAll((all) => all.map((road) => road.ariaLabel));
  const first = await names();
  await roads.first().press('Enter');
  await expect(editor.getByText(`Road ${await roads.first().textContent()} is selected`)).toBeVisible();
  while (!(await tool(editor, 'Demolish').evaluate((button) => button.matches(':focus'))))
    await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect.poll(names).toEqual(first.slice(1));
  await roads.last().press('Delete');
  await expect.poll(names).toEqual(first.slice(1, -1));
  for (const key of ['Control+z', 'Control+z']) await page.keyboard.press(key);
  await expect.poll(names).toEqual(first);
});
