// Whether a page holds more after long play than it did after a little.
import type { CDPSession, Page } from '@playwright/test';
import { roughPlayer } from '../../scripts/rough-play.ts';
import { DESKTOP, figuresOf, type BuiltSite } from './built-site.ts';
import type { Held, MemoryUse } from '../../src/components/benchmarks/page-results.ts';

const MINUTES = 10;
/** These fill the undo lists and the caches, and let the compiler finish. */
const WARM_UP_ROUNDS = 2;
const AT_ONCE = 16;
const WATCH_MS = 500;

async function playRound(page: Page): Promise<void> {
  for (const figure of await figuresOf(page)) {
    const player = await figure.evaluateHandle(roughPlayer);
    await player.evaluate(async ({ moves, play }) => {
      for (const move of moves.keys()) await play(move);
    });
    await player.dispose();
    await page.waitForTimeout(WATCH_MS);
  }
}

async function held(session: CDPSession): Promise<Held> {
  // Nodes that the first collection frees are counted until the second.
  for (let pass = 0; pass < 2; pass++) await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
  const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
  return { heapBytes: usedSize + backingStorageSize, nodes, listeners: jsEventListeners };
}

async function playArticle({ url, browser }: BuiltSite, slug: string): Promise<MemoryUse> {
  const page = await browser.newPage(DESKTOP);
  // So many pages at once are slow to load.
  page.setDefaultTimeout(MINUTES * 60_000);
  await page.goto(`${url}articles/${slug}/`);
  const session = await page.context().newCDPSession(page);
  for (let round = 0; round < WARM_UP_ROUNDS; round++) await playRound(page);
  const early = await held(session);
  const began = performance.now();
  let rounds = 0;
  for (; performance.now() - began < MINUTES * 60_000; rounds++) await playRound(page);
  const minutes = Number(((performance.now() - began) / 60_000).toFixed(1));
  const late = await held(session);
  await page.close();
  console.log(slug, { minutes, rounds, early, late });
  return { slug, minutes, rounds, early, late };
}

export async function measureMemory(site: BuiltSite): Promise<{ articles: MemoryUse[] }> {
  const articles: MemoryUse[] = [];
  for (let first = 0; first < site.articles.length; first += AT_ONCE) {
    const batch = site.articles.slice(first, first + AT_ONCE);
    articles.push(...(await Promise.all(batch.map((slug) => playArticle(site, slug)))));
  }
  return { articles };
}
