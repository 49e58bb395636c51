import { writeLink } from '../../src/components/kit/state/link.ts';
import { copyLink, openFigure, pictureOf, settled, tool } from './support/figures.ts';
import { A_STAR, expect, test } from './support/fixtures.ts';

const MARKUP = '<img src=x id=injected>';
const good = writeLink('queues', { version: 1, state: { score: 21 } });

for (const [name, hash, message] of [
  ['cut short', good.slice(0, -4), 'damaged'],
  ['out of range', writeLink('queues', { version: 1, state: { score: 1e9 } }), '"score"'],
  ['holding markup', writeLink('queues', { version: 1, state: { score: MARKUP } }), 'damaged'],
  ['oversized', good + 'A'.repeat(200_000), 'longer than'],
  ['from a newer figure', good.replace('v=1', 'v=2'), 'newer version'],
  ['in a newer format', good.replace('link=1', 'link=2'), 'newer version'],
]) {
  test(`a link that is ${name} gets a message and the first state`, async ({ page }) => {
    await page.goto(A_STAR + hash);
    const figure = page.locator('#queues');
    await expect(figure.getByRole('alert')).toContainText(message);
    await expect(figure.getByRole('alert')).toBeInViewport();
    await expect(figure.getByRole('slider')).toHaveValue('41');
    await expect(page.locator('#injected')).toHaveCount(0);
  });
}

test('a link to a figure that is not there gets a message on the page', async ({ page }) => {
  await page.goto(A_STAR + good.replace('queues', encodeURIComponent(MARKUP)));
  await expect(page.getByText('names a figure that is not on this page')).toBeInViewport();
  await expect(page.locator('#injected')).toHaveCount(0);
});

test('a link holds the whole state, and leaves the address once the figure is changed', async ({ page }) => {
  const link = await copyLink(await openFigure(page, A_STAR, 'trap'));
  const state = JSON.parse(Buffer.from(link.split('state=')[1], 'base64url').toString());
  expect(Object.keys(state).sort()).toEqual(['goal', 'size', 'start']);
  await page.goto(link);
  await page.locator('#trap').getByRole('slider', { name: 'Start' }).press('ArrowUp');
  await expect(page).toHaveURL(/#trap$/);
  await expect(page.locator('#trap')).toHaveAccessibleDescription(/.{60}/);
});

test('without a clipboard, the link is shown to copy by hand', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, 'clipboard', { value: undefined }));
  const figure = await openFigure(page, A_STAR, 'queues');
  await tool(figure, 'Copy link').click();
  await expect(figure.getByLabel('Copy this link')).toHaveValue(/#link=1&figure=queues&v=1&state=/);
});

test('a preset works before its figure has loaded', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/search-figures.*.js', (route) => held.then(() => route.continue()));
  await page.goto(A_STAR);
  await page.getByRole('link', { name: 'very good tile' }).click();
  await expect(page.locator('#queues')).not.toHaveAttribute('data-live');
  release();
  await expect(page.locator('#queues').getByRole('slider')).toHaveValue('11');
});

test('a figure that throws shows a message and a reset, and the page goes on', async ({ page, errors }) => {
  const figure = await openFigure(page, A_STAR, 'weight');
  const first = await pictureOf(figure);
  await page.evaluate(() => {
    const { ceil } = Math;
    Math.ceil = () => {
      Math.ceil = ceil;
      throw new Error('<b>sabotage</b>');
    };
  });
  await figure.getByRole('slider').evaluate((input: HTMLInputElement) => {
    input.value = '2';
    input.dispatchEvent(new Event('input'));
  });
  await expect(figure.getByText('This figure stopped working: <b>sabotage</b>')).toBeVisible();
  expect(errors.splice(0)).toEqual([expect.stringContaining('sabotage')]);

  await page.getByRole('link', { name: 'no cup' }).click();
  await settled(page.locator('#trap'));
  await expect(page.locator('#trap').getByText('no cup', { exact: true })).toBeVisible();

  await tool(figure, 'Reset the figure').click();
  await expect.poll(() => pictureOf(figure)).toBe(first);
});
