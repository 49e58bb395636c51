import { existsSync, globSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

/** Every address in the built pages that leaves the base, or names a file, an anchor or a notebook that is not there, and every id used twice. */
export function brokenLinks(folder: string, base: string) {
  const pages = new Map(
    globSync('**/*.html', { cwd: folder }).map((page) => [join(page), readFileSync(join(folder, page), 'utf8')]),
  );
  const broken = [];
  for (const [page, html] of pages) {
    const ids = Array.from(html.matchAll(/<[a-z][^<>]*? id="([^"]+)"/g), ([, id]) => id);
    for (const [id, uses] of Map.groupBy(ids, (name) => name))
      if (uses.length > 1) broken.push(`${page}: two of #${id}`);
    for (const [, address] of html.matchAll(/<[a-z][^<>]*? (?:href|src|component-url)="([^"]+)"/g)) {
      const url = new URL(address, `https://site.test${base}${page}`);
      if (url.host !== 'site.test') continue;
      const file = join(
        decodeURIComponent(url.pathname.slice(base.length)),
        url.pathname.endsWith('/') ? 'index.html' : '',
      );
      const found = url.pathname.startsWith(base) && statSync(join(folder, file), { throwIfNoEntry: false })?.isFile();
      const sample = file === join('notebook/index.html') && /^#open=([\w-]+)$/.exec(url.hash)?.[1];
      const hasTarget = sample
        ? existsSync(join(folder, `notebook/samples/${sample}.json`))
        : !url.hash || pages.get(file)?.includes(`id="${url.hash.slice(1)}"`);
      if (!found || !hasTarget) broken.push(`${page}: ${address}`);
    }
  }
  return broken;
}
