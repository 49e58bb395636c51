import { readEffect, writeEffect } from '../../src/lib/particles/index.ts';
import { downloadedText, openFigure, pictureOf, settled, tool, wake } from './support/figures.ts';
import { expect, test } from './support/fixtures.ts';

const PARTICLES = 'articles/particles/';

test('an effect is opened, edited, kept and saved whole, and a bad file changes nothing', async ({ page }) => {
  const editor = await openFigure(page, PARTICLES, 'effect-editor');
  const choose = (text) =>
    editor
      .getByLabel('Open an effect')
      .setInputFiles({ name: '<b>.json', mimeType: 'text/plain', buffer: Buffer.from(text) });
  const emitter = {
    rate: 3,
    size: [1, 2, 3, 4, 5, 6],
    bursts: [
      { time: 1, count: 2 },
      { time: 2, count: 3 },
    ],
  };
  await choose(writeEffect({ emitters: [emitter] }));
  await expect(editor.getByRole('slider', { name: 'Rate' })).toHaveValue('4');
  await editor.getByRole('slider', { name: 'Rate' }).fill('50');
  const picture = await pictureOf(editor);
  for (const [text, message] of [
    ['[', 'not JSON'],
    [writeEffect({ emitters: [{ rate: 5e5 }] }), '20000 particles'],
  ]) {
    await choose(text);
    await expect(editor.locator('> .notice')).toContainText(message);
    expect(await pictureOf(editor)).toBe(picture);
  }
  await page.reload();
  const { text } = await downloadedText(tool(await wake(editor), 'Save the effect'));
  expect(readEffect(text)).toEqual(readEffect(writeEffect({ emitters: [{ ...emitter, rate: 50 }] })));
});

test('a refused Add leaves the selection where it was', async ({ page }) => {
  const editor = await openFigure(page, PARTICLES, 'effect-editor');
  const buffer = Buffer.from(writeEffect({ emitters: Array(6).fill({ rate: 1 }) }));
  await editor.getByLabel('Open an effect').setInputFiles({ name: 'six.json', mimeType: 'text/plain', buffer });
  await editor.getByRole('radio', { name: /^3:/ }).check();
  await editor.getByRole('button', { name: /^Add / }).first().click();
  await expect(editor.getByText('The editor holds from 1 to 6')).toBeInViewport();
  await expect(editor.getByRole('radio', { name: /^3:/ })).toBeChecked();
});

test('the browser’s sprites match our bitmap, and both can be timed', async ({ page }) => {
  const race = await openFigure(page, PARTICLES, 'sprite-race');
  const [ours, theirs, difference] = await race.locator('canvas').evaluateAll((canvases: HTMLCanvasElement[]) => {
    const [a, b] = canvases.map((canvas) => [...canvas.getContext('2d').getImageData(0, 0, 400, 240).data]);
    const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
    return [mean(a), mean(b), mean(a.map((value, at) => Math.abs(value - b[at])))];
  });
  expect(Math.abs(ours - theirs)).toBeLessThan(1);
  expect([difference > 0, difference < 1.5]).toEqual([true, true]);
  await tool(race, 'Measure in this browser').click();
  await settled(race);
  await expect(race.locator('.plot-marks .dot')).toHaveCount(10);
  await expect(race.getByText(/^Sprites: [\d.]+ ms$/)).toBeVisible();
});

test('the temple’s robot walks by key, and jumps by button', async ({ page }) => {
  const temple = await openFigure(page, 'articles/isometric-physics/', 'temple-run');
  await temple.getByRole('radio', { name: 'Sleeps' }).check();
  const top = async () => (await temple.locator('.iso-violet').boundingBox()).y - (await temple.boundingBox()).y;
  const start = await top();
  await page.keyboard.down('KeyW');
  await expect.poll(top).toBeLessThan(start - 100);
  await page.keyboard.up('KeyW');
  await temple.evaluate((figure) => {
    const heights = () => figure.querySelector<SVGGElement>('.iso-violet').getBBox().y;
    const seen = [heights()];
    new MutationObserver(() =>
      figure.setAttribute('data-rise', String(Math.max(...(seen.push(heights()), seen)) - Math.min(...seen))),
    ).observe(figure.querySelector('.stage'), { attributes: true, subtree: true });
  });
  await temple.getByRole('button', { name: 'J jump' }).click();
  await expect.poll(async () => Number(await temple.getAttribute('data-rise'))).toBeGreaterThan(8);
});
