// Browsers that lack something: scripts, full screen, or CSS that is newer than the oldest Safari we support.
import { globSync, readFileSync } from 'node:fs';
import { openFigure, tool } from './support/figures.ts';
import { A_STAR, ARTICLES, expect, test } from './support/fixtures.ts';

test('the built styles need no light-dark() or nesting, and have the prefixes that an iPhone needs', () => {
  const sheets = globSync('dist/site/assets/*.css').map((file) => readFileSync(file, 'utf8'));
  const pages = ARTICLES.map((article) => readFileSync(`dist/site/${article}index.html`, 'utf8'));
  const inline = pages.flatMap((html) => html.match(/<style>.*?<\/style>| style="[^"&]*"/gs) ?? []);
  const styles = [...sheets, ...inline].join('\n');
  expect(styles.match(/.{0,40}(light-dark\(|&).{0,40}/g)).toBeNull();
  expect(styles).toContain('-webkit-text-size-adjust:100%');
  for (const html of pages) expect(html).not.toContain('style-src-elem');
});

test('space has the dark theme’s colours on a light page', async ({ page }) => {
  const colourIn = (selector: string) =>
    page
      .locator(selector)
      .first()
      .evaluate((element) => {
        element.style.color = 'var(--violet)';
        return getComputedStyle(element).color;
      });
  await page.goto('articles/flight-feel/');
  const [onPaper, inSpace] = [await colourIn('h1'), await colourIn('.space .drawing')];
  await page.emulateMedia({ colorScheme: 'dark' });
  expect(onPaper).not.toBe(inSpace);
  expect(await colourIn('h1')).toBe(inSpace);
});

test('there is no full screen button where there is no full screen', async ({ page }) => {
  const figure = await openFigure(page, A_STAR, 'trap');
  await expect(tool(figure, 'Full screen')).toBeVisible();
  await page.addInitScript(() => Reflect.deleteProperty(Document.prototype, 'fullscreenEnabled'));
  await page.reload();
  await expect(tool(figure, 'Reset')).toBeVisible();
  await expect(tool(figure, 'Full screen')).toBeHidden();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });
  test('no control looks live', async ({ page }) => {
    for (const article of ARTICLES) {
      await page.goto(article);
      const live = await page.locator(':is(button, input, select, label.button, .handle, .preset)').evaluateAll((all) =>
        all
          .filter((control) => {
            const { pointerEvents, borderTopColor, borderTopWidth } = getComputedStyle(control);
            const isFramed = parseFloat(borderTopWidth) > 0 && borderTopColor !== 'rgba(0, 0, 0, 0)';
            const isSlider = control.matches('[type="range"]');
            return control.checkVisibility() && (pointerEvents !== 'none' || isFramed || isSlider);
          })
          .map((control) => control.outerHTML.slice(0, 120)),
      );
      expect.soft(live, article).toEqual([]);
    }
  });
});
