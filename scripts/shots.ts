// Writes pictures of an article and of each of its figures, to be judged by eye.
import { mkdirSync, readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium, type Locator, type Page } from '@playwright/test';
import { untilLaidOut } from '../bench/pages/built-site.ts';
import { readBuiltBase, serveSite } from '../src/cli/serve.ts';
import { launchOptions } from './browser.ts';
import { exitOnFailure } from './launcher/run.mjs';
import { roughPlayer } from './rough-play.ts';

const SCREENS = {
  desktop: { viewport: { width: 1280, height: 900 } },
  phone: { viewport: { width: 360, height: 760 }, deviceScaleFactor: 2 },
};

const LOOKS = ['desktop-light', 'desktop-dark', 'phone-light', 'phone-dark'];

/** A whole article is too tall for most image viewers, so it comes in sheets. */
const SHEET_HEIGHT = 3000;

async function shootPage(page: Page, stem: string): Promise<void> {
  // The page's height is not final until all of it is laid out.
  await untilLaidOut(page);
  await page.evaluate(() => document.fonts.ready);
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

/** Plays roughly, and takes a picture whenever something new goes wrong. */
async function shootExtremes(figure: Locator, stem: string): Promise<void> {
  const player = await figure.evaluateHandle(roughPlayer);
  const seen = new Set<string>();
  const moves = await player.evaluate(({ moves }) => moves);
  for (let move = -1; move < moves.length; move++) {
    const found = await player.evaluate(async ({ play, faults, blemishes }, index) => {
      if (index >= 0) await play(index);
      return [...faults(), ...blemishes()];
    }, move);
    const fresh = found.filter((problem) => !seen.has(problem.replace(/[\d.]+/g, '')));
    if (fresh.length === 0) continue;
    for (const problem of fresh) seen.add(problem.replace(/[\d.]+/g, ''));
    const path = `${stem}-move-${move + 1}.png`;
    await figure.screenshot({ path });
    console.log(`${path}: ${moves[move] ?? 'at first'}: ${fresh.slice(0, 4).join('; ')}`);
  }
}

await exitOnFailure(async () => {
  const { positionals, values } = parseArgs({
    allowPositionals: true,
    options: {
      figure: { type: 'string', multiple: true },
      look: { type: 'string', multiple: true },
      extremes: { type: 'boolean' },
      at: { type: 'string' },
      'no-build': { type: 'boolean' },
    },
  });
  const [slug = ''] = positionals;
  const articles = readdirSync('src/content/articles').map((file) => file.replace(/\.mdx$/, ''));
  if (!slug.startsWith('/') && !articles.includes(slug))
    throw new Error(`Name an article (${articles.join(', ')}) or a page's path: npm run shots -- SLUG`);
  const looks = values.look ?? LOOKS;
  const unknown = looks.find((look) => !LOOKS.includes(look));
  if (unknown) throw new Error(`--look is ${unknown}, which is none of ${LOOKS.join(', ')}.`);
  const address = slug.startsWith('/') ? slug.slice(1) : `articles/${slug}/`;
  const folder = `shots/${slug.replace(/\W+/g, '-').replace(/^-|-$/g, '') || 'home'}`;
  mkdirSync(folder, { recursive: true });

  const site = values.at ? null : await serveSite({ folder: 'dist/site', base: readBuiltBase('dist'), port: 0 });
  const browser = await chromium.launch(launchOptions());
  try {
    for (const look of looks) {
      const [screen, colorScheme] = look.split('-') as [keyof typeof SCREENS, 'light' | 'dark'];
      const page = await browser.newPage({ ...SCREENS[screen], colorScheme, reducedMotion: 'reduce' });
      page.on('pageerror', (error) => console.error(error));
      const response = await page.goto(new URL(address, site?.url ?? values.at).href, { timeout: 120_000 });
      if (!response?.ok()) throw new Error(`/${address} answered ${response?.status()}.`);
      if (!values.figure && !values.extremes) await shootPage(page, `${folder}/page-${look}`);
      for (const figure of await page.locator('figure[data-figure]').all()) {
        const id = (await figure.getAttribute('id')) ?? '';
        if (values.figure && !values.figure.includes(id)) continue;
        const stem = `${folder}/${id}-${look}`;
        await (values.extremes ? shootExtremes(figure, stem) : shootFigure(page, figure, stem));
      }
      await page.close();
    }
  } finally {
    await browser.close();
    await site?.close();
  }
  console.log(`The pictures are in ${folder}/`);
});
