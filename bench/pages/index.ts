import { measureArticles } from './articles.ts';
import type { BuiltSite } from './built-site.ts';
import { measureFrames } from './frames.ts';
import { scorePages } from './lighthouse.ts';
import { measureMemory } from './memory.ts';

/** The benchmarks that run in a browser, on the built site. Each writes bench/results/NAME.json. */
export const PAGE_BENCHMARKS: Record<string, (site: BuiltSite) => Promise<object>> = {
  pages: measureArticles,
  frames: measureFrames,
  memory: measureMemory,
  lighthouse: scorePages,
};
