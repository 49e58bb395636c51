import { globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { parseHTML } from 'linkedom';

const POLICY = 'meta[http-equiv="content-security-policy"]';

/** Each figure of a built page, in a page of its own. It keeps the still, the data and the scripts that it had there. */
function* embedsOf(html: string, address: string, blank: string): Generator<[id: string, html: string]> {
  const { document: source } = parseHTML(html);
  const outer = (selector: string): string =>
    Array.from(source.querySelectorAll(selector), (one) => one.outerHTML).join('');
  const styles = outer('link:is([rel=stylesheet], [as=font]), head > style');
  // Astro writes what wakes the islands once, ahead of the first of them.
  const waking = outer('main :is(script:not([src]), style):not(astro-island *)');
  // An exercise makes no sense without its task and its hints.
  const [task, hints] = [
    outer('.standfirst ~ :is(p, ul, ol, .katex-display):not(astro-island ~ *)'),
    outer('.reveal:not(.answer)'),
  ].map((part) => (source.querySelector('article') ? '' : part));
  for (const figure of source.querySelectorAll('figure[data-figure]')) {
    const { document } = parseHTML(blank);
    const title = figure.getAttribute('aria-label')!;
    document.title = `${title} · Moving Parts`;
    document.querySelector('h1')!.textContent = title;
    document.querySelector('main')!.setAttribute('aria-label', title);
    document.querySelector(POLICY)!.setAttribute('content', source.querySelector(POLICY)!.getAttribute('content')!);
    const credit = document.querySelector('.credit a')!;
    credit.textContent = source.querySelector('h1')!.textContent;
    credit.setAttribute('href', `${address}#${figure.id}`);
    const page = `<!doctype html>${document.documentElement.outerHTML}`
      .replace('</head>', (end) => styles + end)
      .replace('</h1>', (end) => end + task + waking + figure.closest('astro-island')!.outerHTML + hints);
    for (const id of [figure.id, ...(figure.getAttribute('data-aliases')?.split(' ') ?? [])]) yield [id, page];
  }
}

/** Writes /embed/<id>/ for every figure in an article or an exercise. */
export function embedPages(base: string): AstroIntegration {
  return {
    name: 'embed-pages',
    hooks: {
      'astro:build:done'({ dir }) {
        const site = fileURLToPath(dir);
        const blank = readFileSync(join(site, 'embed/blank/index.html'), 'utf8');
        rmSync(join(site, 'embed/blank'), { recursive: true });
        for (const file of globSync('{articles,exercises}/*/index.html', { cwd: site })) {
          const address = `${base}${dirname(file).replaceAll('\\', '/')}/`;
          for (const [id, html] of embedsOf(readFileSync(join(site, file), 'utf8'), address, blank)) {
            // This throws if two figures have one id.
            mkdirSync(join(site, 'embed', id));
            writeFileSync(join(site, 'embed', id, 'index.html'), html);
          }
        }
      },
    },
  };
}
