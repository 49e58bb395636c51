import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { typeAnswer, verdict, workedCode } from './support/exercises.ts';
import { expectAccessible, openFigure, tool } from './support/figures.ts';
import { A_STAR, ARTICLES, expect, test } from './support/fixtures.ts';

const embedCode = async (page, figure) => {
  await tool(figure, 'Embed').click();
  return page.getByRole('dialog').getByRole('textbox').inputValue();
};

test('a figure’s code runs it in another origin’s page, as it was set, at its own height', async ({ page, errors }) => {
  const figure = await openFigure(page, A_STAR, 'weight');
  await figure.getByRole('slider').press('End');
  const code = await embedCode(page, figure);
  await expectAccessible(page, 'dialog.embed-code');

  const host = createServer((_, response) =>
    response.setHeader('Content-Type', 'text/html').end(`<p style="height:700px">Course</p>${code}`),
  );
  await once(host.listen(0, '127.0.0.1'), 'listening');
  const address = `http://localhost:${(host.address() as AddressInfo).port}/`;
  await page.goto(address);
  const embed = page.frameLocator('iframe');
  await expect(embed.locator('.slider-value')).toHaveText('× 4.00');
  expect(await page.evaluate(() => scrollY)).toBe(0);
  await expect(embed.getByRole('link', { name: 'A* pathfinding' })).toHaveAttribute('href', `/${A_STAR}#weight`);
  await embed.getByRole('slider').press('Home');
  await expect(embed.locator('.slider-value')).toHaveText('× 0.00');
  await embed.getByRole('button', { name: 'Reset' }).click();
  await expect(embed.locator('.slider-value')).toHaveText('× 4.00');

  for (const width of [1280, 380]) {
    await page.setViewportSize({ width, height: 700 });
    const spare = () => embed.locator('body').evaluate((body) => Math.abs(innerHeight - body.offsetHeight));
    await expect.poll(spare).toBeLessThanOrEqual(1);
  }
  host.close().closeAllConnections();
  expect(errors.splice(0).filter((error) => !error.startsWith(`Asked for ${address}`))).toEqual([]);
});

test('an embed neither shows nor changes saved work, and code in its link waits', async ({ page }) => {
  const editor = await openFigure(page, A_STAR, 'editor');
  const goal = () => page.locator('#editor').getByRole('slider', { name: 'Goal' });
  const first = await goal().getAttribute('aria-valuetext');
  await goal().press('ArrowUp');
  const moved = await goal().getAttribute('aria-valuetext');
  const [, link] = /src="([^"]+)"/.exec(await embedCode(page, editor));
  await page.goto('glossary/');
  const stored = () => page.evaluate(() => JSON.stringify([{ ...localStorage }, { ...sessionStorage }]));
  const before = await stored();
  expect(before).toContain('figure:editor');

  for (const [address, shown] of [
    ['embed/editor/', first],
    [link.replaceAll('&amp;', '&'), moved],
  ]) {
    await page.goto(address);
    await expect(page.locator('[data-live]')).toBeVisible();
    await expect(goal()).toHaveAttribute('aria-valuetext', shown);
    await goal().press('ArrowLeft');
    await tool(page.locator('figure'), 'Reset').click();
    await expect(page.getByText(/Your (own )?work|Cannot save/).filter({ visible: true })).toHaveCount(0);
    await page.goto('glossary/');
    expect(await stored()).toBe(before);
  }

  await page.goto(
    `embed/own-drag/?theme=dark${readFileSync('tests/fixtures/files/link-with-code.1.txt', 'utf8').trim()}`,
  );
  await expect(tool(page.locator('figure'), 'Run')).toBeVisible();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expectAccessible(page);
});

test('an embedded exercise has its task and hints, and its link takes the answer to where it is kept', async ({
  page,
  context,
}) => {
  await page.goto('embed/write-a-star/');
  await expect(page.locator('[data-live]')).toBeVisible();
  await expect(page.getByText('Change it into A*')).toBeVisible();
  await expect(page.locator('summary')).toHaveText(['Hint 1', 'Hint 2', 'Hint 3']);
  await typeAnswer(page, workedCode('write-a-star'));
  await expect(verdict(page)).toContainText('Solved');
  const [own] = await Promise.all([context.waitForEvent('page'), page.locator('.credit a').click()]);
  await expect(verdict(own)).toHaveText('Not run yet.');
  for (const name of ['Keep this', 'Run']) await tool(own.locator('figure'), name).click();
  await expect(verdict(own)).toContainText('Solved');
  await own.goto('exercises/');
  await expect(own.getByText(/You have solved 1 of/)).toBeVisible();
});

test('every figure has an embed that holds it, and all that it refers to', () => {
  for (const article of ARTICLES) {
    const ids = Array.from(
      readFileSync(`dist/site/${article}index.html`, 'utf8').matchAll(/<figure id="([^"]+)"/g),
      ([, id]) => id,
    );
    for (const id of ids) {
      const html = readFileSync(`dist/site/embed/${id}/index.html`, 'utf8');
      expect(html.match(/<figure id="[^"]+"/g)).toEqual([`<figure id="${id}"`]);
      expect(html).toContain(`href="/${article}#${id}"`);
      for (const [, shared] of html.matchAll(/(?:url\(|<use[^>]* href=")#([\w-]+)/g))
        expect(html, id).toContain(` id="${shared}"`);
    }
  }
});
