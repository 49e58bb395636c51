// Writes pictures of an article and of each of its figures, to be judged by eye.
import { existsSync, mkdirSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium, type Locator, type Page } from '@playwright/test';
import { readBuiltBase, serveSite } from '../src/cli/serve.ts';
import { launchOptions } from './browser.ts';
import { exitOnFailure } from './launcher/run.mjs';

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 900 } },
  phone: { viewport: { width: 360, height: 760 }, deviceScaleFactor: 2 },
};

/** A whole article is too tall for most image viewers, so it comes in sheets. */
const SHEET_HEIGHT = 3000;

async function shootPage(page: Page, stem: string): Promise<void> {
  const [width, height] = await page.evaluate(() => [innerWidth, document.documentElement.scrollHeight]);
  for (let y = 0; y < height; y += SHEET_HEIGHT) {
    const clip = { x: 0, y, width, height: Math.min(SHEET_HEIGHT, height - y) };
    await page.screenshot({ path: `${stem}-${y / SHEET_HEIGHT + 1}.png`, fullPage: true, clip, scale: 'css' });
  }
}

async function settle(figure: Locator): Promise<void> {
  await figure.and(figure.page().locator('[data-live]')).waitFor();
  await figure.page().waitForTimeout(100);
  await figure.locator('[aria-busy="true"]').first().waitFor({ state: 'detached' });
}

async function shootFigure(page: Page, figure: Locator, stem: string): Promise<void> {
  await figure.scrollIntoViewIfNeeded();
  await settle(figure);
  await figure.screenshot({ path: `${stem}.png` });

  const handle = figure.locator('.handle, input[type="range"]').first();
  if ((await handle.count()) === 0) return;
  await handle.hover();
  const [box, frame] = [await handle.boundingBox(), await figure.boundingBox()];
  if (!box || !frame) return;
  await page.mouse.down();
  await page.mouse.move(box.x + box.width / 2 + frame.width * 0.12, box.y + frame.width * 0.16, { steps: 4 });
  await page.mouse.up();
  await settle(figure);
  await figure.screenshot({ path: `${stem}-dragged.png` });
}

await exitOnFailure(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: { figure: { type: 'string', multiple: true }, 'no-build': { type: 'boolean' } },
  });
  const [slug = ''] = positionals;
  const address = slug.startsWith('/') ? slug.slice(1) : `articles/${slug}/`;
  if (!slug || !existsSync(`dist/site/${address}`)) {
    const articles = readdirSync('dist/site/articles').join(', ');
    throw new Error(`Name an article (${articles}) or a page's path: npm run shots -- SLUG [--figure ID] [--no-build]`);
  }
  const folder = `shots/${slug.replace(/\W+/g, '-').replace(/^-|-$/g, '') || 'home'}`;
  mkdirSync(folder, { recursive: true });

  const site = await serveSite({ folder: 'dist/site', base: readBuiltBase('dist'), port: 0 });
  const browser = await chromium.launch(launchOptions());
  for (const [screen, options] of Object.entries(SCREENS)) {
    for (const colorScheme of ['light', 'dark'] as const) {
      const page = await browser.newPage({ ...options, colorScheme, reducedMotion: 'reduce' });
      page.on('pageerror', (error) => console.error(error));
      await page.goto(site.url + address);
      const look = `${screen}-${colorScheme}`;
      if (!values.figure) await shootPage(page, `${folder}/page-${look}`);
      for (const figure of await page.locator('figure[data-figure]').all()) {
        const id = (await figure.getAttribute('id')) ?? '';
        if (values.figure?.includes(id) ?? true) await shootFigure(page, figure, `${folder}/${id}-${look}`);
      }
      await page.close();
    }
  }
  await browser.close();
  await site.close();
  console.log(`The pictures are in ${folder}/`);
});
