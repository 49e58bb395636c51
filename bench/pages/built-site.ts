import { readdirSync } from 'node:fs';
import { chromium, type Browser, type Locator, type Page } from '@playwright/test';
import { launchOptions } from '../../scripts/browser.ts';
import { readBuiltBase, serveSite } from '../../src/cli/serve.ts';

export const DESKTOP = { viewport: { width: 1280, height: 900 } };
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export type BuiltSite = { url: string; browser: Browser; articles: string[] };

/** Serves the last build, compressed as a host would, and opens Chromium for as long as `use` takes. */
export async function withBuiltSite<Result>(use: (site: BuiltSite) => Promise<Result>): Promise<Result> {
  const site = await serveSite({ folder: 'dist/site', base: readBuiltBase('dist'), port: 0, compress: true });
  const browser = await chromium.launch(launchOptions());
  try {
    return await use({ url: site.url, browser, articles: readdirSync('dist/site/articles') });
  } finally {
    await browser.close();
    await site.close();
  }
}

export async function untilLaidOut(page: Page): Promise<void> {
  await page.waitForSelector('[data-gradual] article.prose > :not(.laid)', { state: 'detached' });
}

export async function figuresOf(page: Page): Promise<Locator[]> {
  await untilLaidOut(page);
  return page.locator('figure[data-figure]').all();
}

/** It runs in the page. */
export async function bringIntoView(figure: Element): Promise<void> {
  while (document.querySelector('[data-gradual] article.prose > :not(.laid)'))
    await new Promise((resolve) => setTimeout(resolve, 10));
  figure.scrollIntoView();
}

/** Waits until the figure has hydrated and has no job under way. It runs in the page. */
export async function untilSettled(figure: Element): Promise<void> {
  do await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  while (!figure.hasAttribute('data-live') || figure.querySelector('[aria-busy="true"]'));
}

export async function wake(figure: Locator): Promise<Locator> {
  await figure.evaluate(bringIntoView);
  await figure.evaluate(untilSettled);
  return figure;
}
