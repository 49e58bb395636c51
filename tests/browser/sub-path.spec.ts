import { execFileSync } from 'node:child_process';
import { serveSite } from '../../src/cli/serve.ts';
import { openFigure, tool } from './support/figures.ts';
import { A_STAR, expect, test } from './support/fixtures.ts';
import { brokenLinks } from './support/links.ts';

const BASE = '/some/sub-path/';
const FOLDER = 'test-results/sub-path';

test.use({
  siteUrl: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const env = { ...process.env, BASE_PATH: BASE };
      execFileSync(process.execPath, ['node_modules/astro/bin/astro.mjs', 'build', '--outDir', FOLDER], {
        env,
        stdio: 'pipe',
      });
      const site = await serveSite({ folder: FOLDER, base: BASE, port: 0 });
      await use(site.url);
      await site.close();
    },
    { scope: 'worker', timeout: 300_000 },
  ],
});

test('under a sub-path, the links, figures, workers and search all stay inside it', async ({ page }) => {
  expect(brokenLinks(FOLDER, BASE)).toEqual([]);
  const cell = await openFigure(page, A_STAR, 'own-heuristic');
  await tool(cell, 'Edit code').click();
  await cell.getByRole('textbox').fill('export const heuristic = (a, b) => 9 * Math.abs(a.x - b.x);');
  await expect(cell).toContainText('dearer');
  await page.getByRole('button', { name: 'Search' }).click();
  await page.getByRole('searchbox').fill('readGrid');
  await page.getByRole('dialog').getByRole('link').first().click();
  await expect(page).toHaveURL(/\/some\/sub-path\/reference\/maps\//);
});
