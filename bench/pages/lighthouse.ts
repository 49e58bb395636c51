// Lighthouse's mobile scores for the home page and the heaviest articles.
import { launchOptions } from '../../scripts/browser.ts';
import { readThrough } from './articles.ts';
import { PHONE, type BuiltSite } from './built-site.ts';
import type { PageScores } from '../../src/components/benchmarks/page-results.ts';

const CATEGORIES = ['performance', 'accessibility', 'best-practices', 'seo'];
const RUNS = 3;

/** The heaviest in all, and the heaviest in script. */
async function heaviestArticles({ url, browser, articles }: BuiltSite): Promise<string[]> {
  const weights = [];
  for (const path of articles.map((slug) => `articles/${slug}/`)) {
    const page = await browser.newPage({ ...PHONE, reducedMotion: 'reduce' });
    weights.push({ path, ...(await readThrough(page, url + path)) });
    await page.close();
  }
  const byTotal = weights.toSorted((a, b) => b.total - a.total)[0];
  const byScript = weights.toSorted((a, b) => b.script - a.script)[0];
  return [...new Set([byTotal.path, byScript.path])];
}

export async function scorePages(site: BuiltSite): Promise<object> {
  // They take seconds to load, which no other benchmark should wait for.
  const [{ default: lighthouse }, { launch }] = await Promise.all([import('lighthouse'), import('puppeteer-core')]);
  const paths = ['', ...(await heaviestArticles(site))];
  const { executablePath, args = [] } = launchOptions();
  const browser = await launch({ executablePath, args: process.getuid?.() === 0 ? [...args, '--no-sandbox'] : args });
  try {
    const port = Number(new URL(browser.wsEndpoint()).port);
    const pages: PageScores[] = [];
    let version = '';
    for (const path of paths) {
      const runs: number[][] = [];
      for (let run = 0; run < RUNS; run++) {
        const report = (await lighthouse(site.url + path, { port, onlyCategories: CATEGORIES }))?.lhr;
        if (!report || report.runtimeError) throw new Error(`/${path}: ${report?.runtimeError?.message}`);
        version = report.lighthouseVersion;
        runs.push(CATEGORIES.map((category) => Math.round(100 * (report.categories[category].score ?? 0))));
      }
      const median = (column: number): number => runs.map((run) => run[column]).sort((a, b) => a - b)[RUNS >> 1];
      pages.push({ path, scores: Object.fromEntries(CATEGORIES.map((name, column) => [name, median(column)])) });
      console.log(`/${path}: ${runs.map((run) => run.join(' ')).join(', ')}`);
    }
    return { lighthouse: version, runs: RUNS, pages };
  } finally {
    await browser.close();
  }
}
