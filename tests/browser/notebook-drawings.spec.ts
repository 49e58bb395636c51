import type { Page } from '@playwright/test';
import { expect, PHONE, test } from './support/fixtures.ts';

/** Runs a notebook of these cells, and gives its frame and a way to each cell's output, counting from 1. */
async function run(page: Page, ...cells: string[]) {
  const scripts = cells.map((code, index) => `<script id="${index + 1}" type="module" pinned>\n${code}\n</script>`);
  const buffer = Buffer.from(`<!doctype html><notebook><title>Drawings</title>${scripts.join('\n')}</notebook>`);
  await page.goto('notebook/');
  await page.locator('.notebook-cell').first().waitFor();
  await page.locator('input[type=file]').first().setInputFiles({ name: 'test.html', mimeType: 'text/html', buffer });
  await page.getByRole('button', { name: 'Run', exact: true }).click();
  const frame = page.frameLocator('.cells iframe');
  return { frame, output: (cell: number) => frame.locator(`.output[data-id="${cell}"]`) };
}

const failureOf = (page: Page, cell: number) => page.locator(`.notebook-cell[data-id="${cell}"] .failure`);
const stageOf = (options = '', marks = '[]') =>
  `const points = view(stage({ width: 100, height: 40, snap: 1, points: { a: { x: 20, y: 10 } }, ${options} }, ({ a }) => ${marks}));`;
const PLACE = 'html`${points.a.x},${points.a.y}`';
const SLIDER = 'const size = view(Inputs.range([1, 9], { value: 1, step: 1 }));';

/** Lets the frame draw ten more times, and gives how far a counter on its window moved meanwhile. */
const growthOf = (frame, counter: string): Promise<number> =>
  frame.locator('body').evaluate(async (_, name) => {
    const before = window[name];
    for (let frames = 0; frames < 10; frames++) await new Promise(requestAnimationFrame);
    return window[name] - before;
  }, counter);

test('a drag and the arrow keys move a point, its marks and the cells that use it', async ({ page }) => {
  const { frame, output } = await run(page, stageOf('', 'svg`<circle class="mine" cx=${a.x} r="3" />`'), PLACE);
  await expect(output(2)).toHaveText('20,10');
  const sheet = await frame.locator('.sheet').boundingBox();
  await frame.getByRole('slider', { name: 'a' }).hover();
  await page.mouse.down();
  await page.mouse.move(sheet.x + 0.7 * sheet.width, sheet.y + 0.75 * sheet.height, { steps: 4 });
  await page.mouse.up();
  await expect(output(2)).toHaveText('70,30');
  await page.keyboard.press('ArrowRight');
  await page.keyboard.press('ArrowUp');
  await expect(output(2)).toHaveText('71,29');
  await expect(frame.locator('.mine')).toHaveAttribute('cx', '71');
});

test('with y up, the up arrow adds to y, and a mark lies under its point', async ({ page }) => {
  const marks = 'svg`<circle class="mine" cx=${a.x} cy=${a.y} r="3" />`';
  const { frame, output } = await run(page, stageOf('yUp: true, y: -5', marks), PLACE);
  await frame.getByRole('slider', { name: 'a' }).press('ArrowUp');
  await expect(output(2)).toHaveText('20,11');
  const [mark, dot] = [await frame.locator('.mine').boundingBox(), await frame.locator('.handle-dot').boundingBox()];
  expect(Math.abs(mark.y + mark.height / 2 - dot.y - dot.height / 2)).toBeLessThan(1);
});

test('a moved point stays when a slider runs its cell again, and no other stage takes it', async ({ page }) => {
  const marks = 'svg`<circle class="mine" cx=${a.x} r=${size} />`';
  const twin = stageOf('', 'size && []').replace('const points', 'const others');
  const { frame, output } = await run(
    page,
    SLIDER,
    stageOf('', marks),
    twin,
    'html`${points.a.x},${others.a.x},${size}`',
  );
  await output(2).getByRole('slider').press('ArrowRight');
  await output(1).getByRole('slider').press('ArrowRight');
  await expect(frame.locator('.mine')).toHaveAttribute('r', '2');
  await expect(frame.locator('.mine')).toHaveAttribute('cx', '21');
  await expect(output(4)).toHaveText('21,20,2');
});

test('a point starts again when its first place changes', async ({ page }) => {
  const { output } = await run(page, SLIDER, stageOf().replace('x: 20', 'x: 20 * size'), PLACE);
  await output(2).getByRole('slider').press('ArrowDown');
  await expect(output(3)).toHaveText('20,11');
  await output(1).getByRole('slider').press('ArrowRight');
  await expect(output(3)).toHaveText('40,10');
});

const COUNTING =
  'canvas({ width: 200, height: 50 }, () => { window[`drawn${size}`] = (window[`drawn${size}`] ?? 0) + 1; })';

test('under reduced motion a canvas draws once and waits, and a replaced one stops', async ({ page }) => {
  const { frame, output } = await run(page, SLIDER, COUNTING);
  const play = frame.getByRole('button', { name: 'Play' });
  await expect(play).toBeVisible();
  expect(await growthOf(frame, 'drawn1')).toBe(0);
  await play.click();
  await expect.poll(() => growthOf(frame, 'drawn1')).toBeGreaterThan(0);

  await output(1).getByRole('slider').press('ArrowRight');
  await expect.poll(() => growthOf(frame, 'drawn2')).toBeGreaterThan(0);
  expect(await growthOf(frame, 'drawn1')).toBe(0);
  await frame.getByRole('button', { name: 'Pause' }).click();
  expect(await growthOf(frame, 'drawn2')).toBe(0);
});

test('a clock runs unasked, but only on screen', async ({ page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  const { frame, output } = await run(page, SLIDER, COUNTING, 'html`<div style="height: 3000px">`');
  await expect.poll(() => growthOf(frame, 'drawn1')).toBeGreaterThan(0);
  await expect(output(3).locator('div')).toBeVisible();
  await page.evaluate(() => scrollTo({ top: 1500, behavior: 'instant' }));
  await expect.poll(() => growthOf(frame, 'drawn1')).toBe(0);
});

test('an error in a later frame names its cell and line, and stops the clock', async ({ page }) => {
  const code = 'canvas({ width: 200, height: 50 }, (context, { time }) => {\n  if (time > 0) context.missing();\n})';
  const { frame } = await run(page, code, 'stage({ width: 9, height: 1, animate: true }, (_, { time }) => time)');
  for (const cell of [1, 2]) await frame.locator(`.output[data-id="${cell}"]`).getByRole('button').click();
  await expect(failureOf(page, 1)).toContainText(/line 2: TypeError/);
  await expect(failureOf(page, 2)).toContainText('Each mark must be');
  await expect(frame.getByRole('button', { name: 'Play' })).toHaveCount(2);
});

test('a paused canvas is painted again in the colours of a new theme', async ({ page }) => {
  const fill = '(context, { colors }) => { context.fillStyle = colors.violet; context.fillRect(0, 0, 9, 9); }';
  const { frame } = await run(page, `canvas({ width: 9, height: 9, animate: false }, ${fill})`);
  const pixel = () =>
    frame.locator('canvas').evaluate((canvas) => [...canvas.getContext('2d').getImageData(4, 4, 1, 1).data]);
  await expect.poll(pixel).toEqual([0x56, 0x36, 0xc4, 255]);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(pixel).toEqual([0xbd, 0xa9, 0xff, 255]);
});

test('a large map has a pixel for each tile, and terrains with no art still differ', async ({ page }) => {
  const { frame } = await run(
    page,
    "import { readGrid } from 'moving-parts/maps';",
    "drawMap(readGrid(('.#pq'.repeat(128) + '\\n').repeat(512)), { marked: [{ x: 4, y: 0 }] })",
  );
  const canvas = frame.locator('canvas');
  await expect(canvas).toHaveAttribute('width', '512');
  const pixels = await canvas.evaluate((one) => [
    ...new Uint32Array(one.getContext('2d').getImageData(0, 0, 9, 1).data.buffer),
  ]);
  expect(new Set(pixels.slice(0, 5)).size).toBe(5);
  expect(pixels.slice(5)).toEqual([pixels[1], pixels[2], pixels[3], pixels[0]]);
});

test('bad input gets a message that names the argument', async ({ page }) => {
  const map = "{ width: 1, height: 1, terrains: ['.'], tiles: new Uint16Array(1) }";
  const cases = {
    'stage({ width: 10 })': 'height must be a number above 0',
    'stage({ width: 9, height: 9, point: {} })': 'but it is "point"',
    'stage({ width: 9, height: 9, points: { a: [1, 2] } })': 'points.a.x must be a number',
    'stage({ width: 9, height: 9 }, () => "<circle />")': 'Each mark must be',
    'stage({ width: 9, height: 9 }, () => drawShip([]))': 'drawShip has y up, so its stage needs yUp: true',
    'canvas({ width: 9, height: 9 })': 'draw must be a function',
    'drawMap("..#")': 'map must be an object',
    [`drawMap(${map}, { path: [{ x: 0 }] })`]: 'path[0].y must be a number',
    [`drawMap(${map}, { marked: [{ x: 3, y: 0 }] })`]: 'marked[0] (3, 0) is off the 1 × 1 map',
    'drawShip([{ x: 0, y: 0, fx: 0, fy: 1 }], { throttles: [] })': 'throttles must be an array of 1',
    'drawShip({})': 'ship.thrusters must be an array',
    'drawScene([{ min: { x: 0, y: 0, z: 0 } }])': 'scene[0].max must be',
    'drawWalker({ stride: {} })': 'Pass walker.pose(state)',
    'drawPixels({ width: 2, height: 2, data: [] })': 'image.data',
  };
  await run(page, ...Object.keys(cases));
  for (const [index, message] of Object.values(cases).entries())
    await expect(failureOf(page, index + 1)).toContainText(message);
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, deviceScaleFactor: 2 });

  test('handles in the corners and a wide canvas fit their boxes, and the canvas is sharp', async ({ page }) => {
    const points = '{ first: { x: 0, y: 0 }, "a point with a long name": { x: 9, y: 4 }, last: { x: 10, y: 5 } }';
    const { frame, output } = await run(
      page,
      `stage({ width: 10, height: 5, points: ${points} })`,
      'canvas({ width: 900, height: 300 }, () => {})',
    );
    await expect(frame.locator('notebook-figure')).toHaveCount(2);
    for (const cell of [1, 2]) {
      const spare = (box) => [box.scrollWidth - box.clientWidth, box.scrollHeight - box.clientHeight];
      expect(await output(cell).evaluate(spare)).toEqual([0, 0]);
    }
    const box = await output(1).boundingBox();
    const ring = await frame.locator('.handle-reach').last().boundingBox();
    expect(ring.x + ring.width).toBeLessThanOrEqual(box.x + box.width + 0.5);
    expect(await frame.locator('canvas').evaluate((one) => one.width / one.clientWidth)).toBe(2);
  });
});
