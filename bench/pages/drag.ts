import type { Browser, Locator, Page } from '@playwright/test';
import type { DragCost } from '../../src/components/benchmarks/page-results.ts';
import { DESKTOP } from './built-site.ts';

const RADIUS = 35;
const WARM_UP = 8;
const ROUNDS = 3;
const MOVES_A_ROUND = 8;

/** The least that a page can do for a drag. */
const BARE_CIRCLE = `<!doctype html>
<svg width="700" height="400"><circle cx="350" cy="200" r="22" /></svg>
<script>
  const circle = document.querySelector('circle');
  circle.onpointerdown = ({ pointerId }) => circle.setPointerCapture(pointerId);
  circle.onpointermove = ({ buttons, offsetX, offsetY }) => {
    if (!buttons) return;
    circle.setAttribute('cx', offsetX);
    circle.setAttribute('cy', offsetY);
    circle.ariaValueText = offsetX + ', ' + offsetY;
  };
</script>`;

/** A control that is held down. */
export type Grip = {
  /** Makes this many moves, and gives the milliseconds of each one that changed the control. */
  move: (count: number) => Promise<number[]>;
  release: () => Promise<void>;
};

/** A clock that runs only while the page's main thread is on the processor. */
async function threadClock(page: Page): Promise<{ now: () => Promise<number>; stop: () => Promise<void> }> {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  return {
    async now() {
      const { metrics } = await session.send('Performance.getMetrics');
      return 1000 * (metrics.find(({ name }) => name === 'TaskDuration')?.value ?? NaN);
    },
    stop: () => session.detach(),
  };
}

/** It runs in the page. A timer set from a frame fires after that frame's style, layout and paint. */
async function placeAfterPaint(control: Element): Promise<string | null> {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  return control instanceof HTMLInputElement ? control.value : control.ariaValueText;
}

/** Takes hold of a handle, to drag it in circles, or of a slider, to drag it to and fro. */
export async function grip(locator: Locator): Promise<Grip> {
  const page = locator.page();
  const control = await locator.evaluateHandle((element) => element);
  const { x, y, across, down } = await control.evaluate((element, radius) => {
    element.scrollIntoView({ block: 'center' });
    const box = (element.querySelector('.handle-reach') ?? element).getBoundingClientRect();
    const [across, down] = element instanceof HTMLInputElement ? [0.45 * box.width, 0] : [radius, radius];
    return { x: box.x + box.width / 2, y: box.y + box.height / 2, across, down };
  }, RADIUS);
  const clock = await threadClock(page);
  await page.mouse.move(x, y);
  await page.mouse.down();
  let place = await control.evaluate(placeAfterPaint);
  let angle = 0;
  return {
    async move(count) {
      const costs: number[] = [];
      for (let move = 0; move < count; move++, angle += 0.4) {
        const began = await clock.now();
        await page.mouse.move(x + across * Math.cos(angle), y + down * Math.sin(angle));
        const next = await control.evaluate(placeAfterPaint);
        if (next !== place) costs.push((await clock.now()) - began);
        place = next;
      }
      return costs;
    },
    async release() {
      await page.mouse.up();
      await clock.stop();
    },
  };
}

export async function gripBareCircle(browser: Browser): Promise<Grip> {
  const page = await browser.newPage(DESKTOP);
  await page.setContent(BARE_CIRCLE);
  const circle = await grip(page.locator('circle'));
  await circle.move(WARM_UP);
  return { ...circle, release: () => page.close() };
}

const medianOf = (values: number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];

/** Drags a control in turns with the circle, since the host's speed drifts. Null if the control does not move. */
export async function measureDrag(control: Locator, circle: Grip): Promise<DragCost | null> {
  const held = await grip(control);
  const [costs, circleCosts]: number[][] = [[], []];
  await held.move(WARM_UP);
  for (let round = 0; round < ROUNDS; round++) {
    circleCosts.push(...(await circle.move(MOVES_A_ROUND)));
    costs.push(...(await held.move(MOVES_A_ROUND)));
  }
  await held.release();
  if (costs.length < ROUNDS) return null;
  const [cost, bare] = [medianOf(costs), medianOf(circleCosts)];
  const rounded = (value: number): number => Number(value.toFixed(2));
  return { moves: costs.length, milliseconds: rounded(cost), circle: rounded(bare), ratio: rounded(cost / bare) };
}
