// Draws the link-preview pictures from the home page's covers. They are committed, so that a build needs no browser.
import { mkdirSync } from 'node:fs';
import sharp from 'sharp';
import { withBuiltSite } from '../bench/pages/built-site.ts';
import { PREVIEW_SIZE } from '../src/components/site/preview-size.ts';
import { exitOnFailure } from './launcher/run.mjs';

const STYLE = `
  .preview { display: grid; grid-template-columns: 1fr 660px; gap: 44px; align-items: center; height: 100vh; padding: 0 48px 0 56px }
  .preview .name { margin-bottom: 26px; font-size: 28px }
  .preview .name svg { width: 34px }
  .preview h1 { margin: 0; font-size: 56px; line-height: 1.1 }
  .preview .art { container-type: inline-size; overflow: hidden; border-radius: 12px; font-family: var(--sans) }
  .preview :is(.stage, .bitmap) { max-width: calc(540px * var(--aspect)) }
  .preview .mosaic { display: grid; grid-template-columns: 1fr 1fr; gap: 14px; align-items: center }
  .preview .mosaic :is(.stage, .bitmap) { max-width: calc(250px * var(--aspect)) }`;

const ON_THE_HOME_PICTURE = ['a-star', 'road-networks', 'isometric-sorting', 'soft-bodies'];

/** It runs in the page. With several articles, it is the site's own picture. */
function layOutPreview(slugs: string[]): void {
  const make = (tag: string, className: string, ...children: (Node | string)[]): HTMLElement => {
    const element = Object.assign(document.createElement(tag), { className });
    element.append(...children);
    return element;
  };
  const find = (selector: string): Element => {
    const found = document.querySelector(selector);
    if (!found) throw new Error(`The home page has no ${selector}`);
    return found;
  };
  const card = (slug: string): string => `li:has(a[href$="/${slug}/"])`;
  // They are moved, not copied: a drawing may name its own gradients by id.
  const covers = slugs.map((slug) => make('div', 'art', ...find(`${card(slug)} .picture`).children));
  const title = find(slugs.length > 1 ? 'h1' : `${card(slugs[0])} h4`).textContent;
  const words = make('div', '', find('.name'), make('h1', '', title));
  document.body.replaceChildren(
    make('div', 'preview', words, make('div', slugs.length > 1 ? 'mosaic' : '', ...covers)),
  );
}

await exitOnFailure(() =>
  withBuiltSite(async ({ url, browser, articles }) => {
    mkdirSync('public/previews', { recursive: true });
    const page = await browser.newPage({ viewport: PREVIEW_SIZE, bypassCSP: true });
    for (const name of ['home', ...articles]) {
      await page.goto(url, { waitUntil: 'networkidle' });
      await page.addStyleTag({ content: STYLE });
      await page.evaluate(layOutPreview, name === 'home' ? ON_THE_HOME_PICTURE : [name]);
      await page.waitForLoadState('networkidle');
      await sharp(await page.screenshot())
        .png({ palette: true })
        .toFile(`public/previews/${name}.png`);
    }
    console.log('The pictures are in public/previews/');
  }),
);
