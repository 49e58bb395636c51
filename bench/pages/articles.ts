// What each article costs a reader: bytes and layout shift.
import type { BrowserContextOptions, Page } from '@playwright/test';
import { DESKTOP, figuresOf, PHONE, wake, type BuiltSite } from './built-site.ts';
import type { ArticleCost } from '../../src/components/benchmarks/page-results.ts';
import { watchWeight, type Weight } from './weight.ts';

/** It runs in the page. */
export function sumOfShifts(): number {
  const observer = new PerformanceObserver(() => undefined);
  observer.observe({ type: 'layout-shift', buffered: true });
  return observer.takeRecords().reduce((sum, shift) => sum + (shift as unknown as { value: number }).value, 0);
}

/** Loads the page with an empty cache, and reads down it. */
export async function readThrough(page: Page, address: string): Promise<Weight & { layoutShift: number }> {
  const weigh = watchWeight(page);
  await page.goto(address);
  for (const figure of await figuresOf(page)) await wake(figure);
  await page.evaluate(() => scrollTo(0, document.documentElement.scrollHeight));
  return { ...(await weigh()), layoutShift: await page.evaluate(sumOfShifts) };
}

export async function measureArticles({ url, browser, articles }: BuiltSite): Promise<object> {
  async function onScreen<Result>(screen: BrowserContextOptions, use: (page: Page) => Promise<Result>) {
    const page = await browser.newPage(screen);
    return use(page).finally(() => page.close());
  }
  const costs: ArticleCost[] = [];
  for (const slug of articles) {
    const address = `${url}articles/${slug}/`;
    const phone = await onScreen(PHONE, (page) => readThrough(page, address));
    const desktop = await onScreen(DESKTOP, (page) => readThrough(page, address));
    const layoutShift = Number(Math.max(phone.layoutShift, desktop.layoutShift).toFixed(4));
    costs.push({ slug, ...desktop, layoutShift });
    console.log(`${slug}: ${desktop.script} bytes of script, ${desktop.total} in all, layout shift ${layoutShift}`);
  }
  return { articles: costs };
}
