// What each article costs a reader: bytes, layout shift, and frames on a slow processor.
import type { BrowserContextOptions, Page } from '@playwright/test';
import { DESKTOP, figuresOf, PHONE, wake, type BuiltSite } from './built-site.ts';
import { measureDrag } from './drag.ts';
import type { ArticleCost, FrameCost } from '../../src/components/benchmarks/page-results.ts';
import { watchWeight, type Weight } from './weight.ts';

const SLOWDOWN = 4;
/** A handle may start against a wall, so a few controls are tried. */
const MOST_CONTROLS = 3;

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

async function dragEveryFigure(page: Page): Promise<Pick<ArticleCost, 'drags' | 'undragged'>> {
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
  const drags: FrameCost[] = [];
  const undragged: string[] = [];
  for (const figure of await figuresOf(page)) {
    const name = (await figure.getAttribute('id')) ?? '';
    await wake(figure);
    const controls = await figure.locator('.handle, input[type="range"]').all();
    let cost: FrameCost | null = null;
    for (const control of controls.slice(0, MOST_CONTROLS))
      cost ??= await measureDrag(control, { name, warmUp: 8, frames: 24 });
    if (cost) drags.push(cost);
    else undragged.push(name);
  }
  return { drags, undragged };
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
    const desktop = await onScreen(DESKTOP, async (page) => ({
      ...(await readThrough(page, address)),
      ...(await dragEveryFigure(page)),
    }));
    const layoutShift = Number(Math.max(phone.layoutShift, desktop.layoutShift).toFixed(4));
    costs.push({ slug, ...desktop, layoutShift });
    console.log(`\n${slug}: ${desktop.script} bytes of script, ${desktop.total} in all, layout shift ${layoutShift}`);
    console.table(desktop.drags);
  }
  return { slowdown: SLOWDOWN, articles: costs };
}
