import type { Locator } from '@playwright/test';
import type { FrameCost } from '../../src/components/benchmarks/page-results.ts';

const RADIUS = 35;

type Timing = { costs: number[]; places: Set<string>; stop: () => void };

/** Notes the time from each pointer event until its frame has been painted. It runs in the page. */
function watchFrames(control: Element): Timing {
  const costs: number[] = [];
  const places = new Set<string>();
  function timeFrame(): void {
    const began = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => {
      costs.push(performance.now() - began);
      places.add(control instanceof HTMLInputElement ? control.value : (control.ariaValueText ?? ''));
    };
    // A message sent from here arrives after style, layout and paint.
    requestAnimationFrame(() => port2.postMessage(null));
  }
  addEventListener('pointermove', timeFrame, { capture: true });
  return { costs, places, stop: () => removeEventListener('pointermove', timeFrame, { capture: true }) };
}

/** Drags a handle in circles, or a slider to and fro. Null if that moved nothing. */
export async function measureDrag(
  control: Locator,
  { name, warmUp, frames }: { name: string; warmUp: number; frames: number },
): Promise<FrameCost | null> {
  const page = control.page();
  const [box, isSlider] = await control.evaluate((element) => {
    element.scrollIntoView({ block: 'center' });
    const { x, y, width, height } = (element.querySelector('.handle-reach') ?? element).getBoundingClientRect();
    return [{ x: x + width / 2, y: y + height / 2, width }, element instanceof HTMLInputElement] as const;
  });
  const [across, down] = isSlider ? [0.45 * box.width, 0] : [RADIUS, RADIUS];
  await page.mouse.move(box.x, box.y);
  await page.mouse.down();
  const timing = await control.evaluateHandle(watchFrames);
  for (let frame = 0; frame < warmUp + frames; frame++) {
    await page.mouse.move(box.x + across * Math.cos(0.4 * frame), box.y + down * Math.sin(0.4 * frame));
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
  }
  await page.mouse.up();
  const { all, moved } = await timing.evaluate(({ costs, places, stop }) => {
    stop();
    return { all: costs, moved: places.size > 1 };
  });
  if (!moved) return null;
  const costs = all.slice(warmUp).sort((a, b) => a - b);
  const at = (share: number): number => Number(costs[Math.floor(share * (costs.length - 1))].toFixed(1));
  return { name, frames: costs.length, median: at(0.5), slow: at(0.95), worst: at(1) };
}
