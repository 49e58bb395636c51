import { siteAddress } from './addresses.ts';

type Section = { title: string; url: string; excerpt: string; locations: number[] };
type Page = { meta: { title: string }; sub_results: Section[] };
type Pagefind = { debouncedSearch(query: string): Promise<{ results: { data(): Promise<Page> }[] } | null> };

const MOST_PAGES = 6;
const SECTIONS_A_PAGE = 3;

function listItem(page: Page, { title, url, excerpt }: Section): HTMLElement {
  const heading = document.createElement('b');
  heading.textContent = title === page.meta.title ? title : `${page.meta.title} › ${title}`;
  // Pagefind escapes the site's own text and adds only <mark>. The query is never part of it.
  const text = Object.assign(document.createElement('span'), { innerHTML: excerpt });
  const link = Object.assign(document.createElement('a'), { href: url });
  link.append(heading, text);
  const item = document.createElement('li');
  item.append(link);
  return item;
}

export async function showResults(dialog: HTMLElement, input: HTMLInputElement): Promise<void> {
  const [status, list] = [dialog.querySelector('[role="status"]'), dialog.querySelector('ol')];
  if (!status || !list) return;
  const query = input.value.trim();
  try {
    const pagefind = (await import(/* @vite-ignore */ siteAddress('pagefind/pagefind.js'))) as Pagefind;
    const found = await pagefind.debouncedSearch(query);
    const pages = await Promise.all(found?.results.slice(0, MOST_PAGES).map((result) => result.data()) ?? []);
    if (!found || query !== input.value.trim()) return;
    const items = pages.flatMap((page) =>
      page.sub_results
        .toSorted((a, b) => b.locations.length - a.locations.length)
        .slice(0, SECTIONS_A_PAGE)
        .map((section) => listItem(page, section)),
    );
    list.replaceChildren(...items);
    status.textContent = query && (items.length > 0 ? `Best matches for “${query}”` : `Nothing matches “${query}”.`);
  } catch {
    status.textContent = import.meta.env.DEV
      ? 'Search works only in the built site.'
      : 'The search index could not be loaded. Check your connection.';
  }
}
