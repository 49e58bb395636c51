// What one move of a drag costs each figure, against a page with one bare circle.
import type { Locator } from '@playwright/test';
import type { DragCost, FigureDrag, Frames } from '../../src/components/benchmarks/page-results.ts';
import { DESKTOP, figuresOf, wake, type BuiltSite } from './built-site.ts';
import { gripBareCircle, measureDrag, type Grip } from './drag.ts';

/** A handle may start against a wall, so a few controls are tried. */
const MOST_CONTROLS = 3;

/** A ship's work grows with its thrusters, and no figure starts with the most. */
const LARGEST_SHIP = { slug: 'ship-editor', choice: 'ring of 64', handle: 'Thruster 1: aim and force' };

export async function measureFigure(figure: Locator, circle: Grip): Promise<DragCost | null> {
  await wake(figure);
  const controls = await figure.locator('.handle, input[type="range"]').all();
  let cost: DragCost | null = null;
  for (const control of controls.slice(0, MOST_CONTROLS)) cost ??= await measureDrag(control, circle);
  return cost;
}

export async function measureFrames({ url, browser, articles }: BuiltSite): Promise<Frames> {
  const circle = await gripBareCircle(browser);
  const frames: Frames = { drags: [], undragged: [], largestShip: null };
  for (const slug of articles) {
    const page = await browser.newPage(DESKTOP);
    await page.goto(`${url}articles/${slug}/`);
    const drags: FigureDrag[] = [];
    for (const figure of await figuresOf(page)) {
      const id = (await figure.getAttribute('id')) ?? '';
      const cost = await measureFigure(figure, circle);
      if (cost) drags.push({ slug, id, ...cost });
      else frames.undragged.push(id);
    }
    if (slug === LARGEST_SHIP.slug) {
      const editor = await wake(page.locator(`#${slug}`));
      await editor.getByRole('radio', { name: LARGEST_SHIP.choice }).check();
      const handle = editor.getByRole('slider', { name: LARGEST_SHIP.handle, exact: true });
      frames.largestShip = await measureDrag(handle, circle);
    }
    console.table(drags);
    frames.drags.push(...drags);
    await page.close();
  }
  await circle.release();
  const ratios = frames.drags.map(({ ratio }) => ratio).sort((a, b) => a - b);
  console.log(`The median figure costs ${ratios[ratios.length >> 1]}× the circle, and the worst ${ratios.at(-1)}×.`);
  return frames;
}
