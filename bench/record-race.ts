// Runs the sprite race on the built site, for the times that its figure shows until a reader runs it.
// Usage: node bench/record-race.ts [address of a running site]
import { writeFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/browser.ts';
import { readBuiltBase, serveSite } from '../src/cli/serve.ts';
import { nameOf, type RecordedRaces } from '../src/components/raster/race/recorded.ts';
import { COUNTS } from '../src/components/raster/race/scene.ts';

const [address] = process.argv.slice(2);
const site = address ? null : await serveSite({ folder: 'dist/site', base: readBuiltBase('dist'), port: 0 });
const browser = await chromium.launch(launchOptions());
try {
  const page = await browser.newPage({ viewport: { width: 1280, height: 1200 }, reducedMotion: 'reduce' });
  await page.goto(`${site?.url ?? address}articles/textures-and-noise/#squares`);
  const figure = page.locator('#squares[data-live]');
  const button = (name: string) => figure.getByRole('button', { name, exact: true });
  const races: RecordedRaces = {};
  for (let bits = 0; bits < 8; bits++) {
    const looks = { rotation: Boolean(bits & 1), outlines: Boolean(bits & 2), animation: Boolean(bits & 4) };
    for (const [look, wanted] of Object.entries(looks)) {
      const toggle = button(look[0].toUpperCase() + look.slice(1));
      if ((await toggle.getAttribute('aria-pressed')) !== String(wanted)) await toggle.click();
    }
    await button('Run the race').click();
    await figure.getByText('These times are from your browser.').waitFor({ timeout: 120_000 });
    const race: Record<string, number[][]> = {};
    for (const count of COUNTS) {
      await figure.getByRole('slider').fill(String(count));
      await figure.getByRole('columnheader', { name: `${count.toLocaleString('en')} squares` }).waitFor();
      for (const row of await figure.locator('tbody tr').all()) {
        const [method, ...cells] = await row.locator('th, td').allTextContents();
        (race[method] ??= []).push(cells.map((cell) => parseFloat(cell.replace(',', ''))));
      }
    }
    races[nameOf(looks)] = race;
  }
  writeFileSync('bench/results/sprite-race.json', `${JSON.stringify({ browser: browser.version(), races })}\n`);
} finally {
  await browser.close();
  await site?.close();
}
