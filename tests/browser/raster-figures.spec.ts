import { centerOf, openFigure, pictureOf, tool } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

const TEXTURES = 'articles/textures-and-noise/';

async function runRace(page) {
  // A clock that runs fast ends each lap after its fewest frames.
  await page.addInitScript(() => {
    const now = performance.now.bind(performance);
    performance.now = () => 10 * now();
  });
  const figure = await openFigure(page, TEXTURES, 'squares');
  await tool(figure, 'Run the race').click();
  await expect(tool(figure, 'Stop')).toBeVisible();
  await expect(tool(figure, 'Run the race')).toBeVisible({ timeout: 120_000 });
  return figure;
}

test('the race times all four methods at each count, and a change of looks brings back the recorded times', async ({
  page,
}) => {
  const figure = await runRace(page);
  // On a slow machine a lap may be beyond the axis, and is then a hollow arrowhead.
  const laps = figure.locator('.plot-marks :is(.dot, .beyond[fill="var(--paper)"])');
  await expect(laps).toHaveCount(16);
  await expect(figure.getByRole('cell', { name: /^[\d,.]+ ms$/ })).toHaveCount(4);
  await tool(figure, 'Animation').click();
  await expect(laps).toHaveCount(0);
  await expect(figure).toContainText('These times are ours.');
  await expect(figure.getByRole('cell', { name: /^[\d,.]+ ms$/ })).toHaveCount(4);

  await tool(figure, 'Run the race').click();
  await expect(figure.locator('.raster-arena > *')).toHaveCount(1);
  await tool(figure, 'Stop').click();
  await expect(figure.locator('.raster-arena > *')).toHaveCount(0);
});

test('without WebGL the race says so, and runs the rest', async ({ page }) => {
  await page.addInitScript(() => {
    const original = Reflect.get(HTMLCanvasElement.prototype, 'getContext');
    Reflect.set(HTMLCanvasElement.prototype, 'getContext', function (kind, ...rest) {
      return kind === '2d' ? original.call(this, kind, ...rest) : null;
    });
  });
  const figure = await runRace(page);
  await expect(figure).toContainText('This browser has no WebGL');
  await expect(figure.getByRole('cell', { name: /^[\d,.]+ ms$/ })).toHaveCount(3);
});

test('the island can be painted, undone and found again after a reload', async ({ page }) => {
  const figure = await openFigure(page, 'articles/triangle-gradients/', 'paint-terrain');
  const pixels = () => figure.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
  const first = await pixels();
  const { x, y } = await centerOf(figure.locator('canvas'));
  await page.mouse.click(x, y);
  await pictureOf(figure);
  const painted = await pixels();
  expect(painted === first).toBe(false);
  await tool(figure, 'Undo').click();
  await expect.poll(async () => (await pixels()) === first).toBe(true);
  await tool(figure, 'Redo').click();
  await page.reload();
  await expect.poll(async () => (await pixels()) === painted).toBe(true);
});

test('the reader’s pixel function colours the triangle', async ({ page }) => {
  const figure = await openFigure(page, 'articles/triangle-gradients/', 'own-pixel');
  await tool(figure, 'Edit code').click();
  await figure.getByRole('textbox').fill('export const pixel = (a, b, c, x, y) => [255 * (a + b + c), x, y];');
  const middle = (canvas: HTMLCanvasElement) => [...canvas.getContext('2d').getImageData(70, 60, 1, 1).data];
  await expect.poll(() => figure.locator('canvas').evaluate(middle)).toEqual([255, 70, 60, 255]);
});
