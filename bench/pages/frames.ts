// What a frame costs while a handle is dragged, in a real browser on the built site.
import { chromium, type Page } from '@playwright/test';
import { ensureBrowser, launchOptions } from '../scripts/browser.ts';
import { buildAll } from '../scripts/build.ts';
import { readBuiltBase, serveSite } from '../src/cli/serve.ts';
import type { FrameCost } from './benchmark.ts';

type Drag = { topic: string; name: string; address: string; choose?: string; handle: string };

export const DRAGS: readonly Drag[] = [
  {
    topic: 'thrusters',
    name: 'Ship editor, 4 thrusters',
    address: 'ship-editor/#ship-editor',
    handle: 'Thruster 1: place',
  },
  {
    topic: 'thrusters',
    name: 'Ship editor, 64 thrusters',
    address: 'ship-editor/#ship-editor',
    choose: 'ring of 64',
    handle: 'Thruster 1: aim and force',
  },
  {
    topic: 'thrusters',
    name: 'The solid of 64 thrusters',
    address: 'flight-envelope/#sixty-four',
    handle: 'Large thruster: place',
  },
];

const WARM_UP = 30;
const FRAMES = 200;
const RADIUS = 35;

/** Notes the time from each pointer event until its frame has been painted. */
function watchFrames(): void {
  const costs: number[] = [];
  Object.assign(window, { costs });
  const timeFrame = (): void => {
    const began = performance.now();
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => costs.push(performance.now() - began);
    // A message sent from here arrives after style, layout and paint.
    requestAnimationFrame(() => port2.postMessage(null));
  };
  addEventListener('pointermove', timeFrame, { capture: true });
}

async function measureDrag(page: Page, { name, address, choose, handle }: Drag): Promise<FrameCost> {
  const figure = page.locator(`#${address.split('#')[1]}[data-live]`);
  await figure.waitFor();
  if (choose) await figure.getByRole('radio', { name: choose }).check();
  const grip = figure.getByRole('slider', { name: handle, exact: true });
  await grip.hover();
  await page.waitForLoadState('networkidle');
  const box = await grip.boundingBox();
  if (!box) throw new Error(`${name} has no handle "${handle}".`);
  await page.mouse.down();
  await page.evaluate(watchFrames);

  const places = new Set<string | null>();
  for (let frame = 0; frame < WARM_UP + FRAMES; frame++) {
    const angle = 0.4 * frame;
    await page.mouse.move(
      box.x + box.width / 2 + RADIUS * Math.cos(angle),
      box.y + box.height / 2 + RADIUS * Math.sin(angle),
    );
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve))));
    if (frame < WARM_UP) places.add(await grip.getAttribute('aria-valuetext'));
  }
  await page.mouse.up();
  if (places.size < 10) throw new Error(`The drag in ${name} moved nothing, so its frames were not timed.`);
  const costs = (await page.evaluate(() => (window as unknown as { costs: number[] }).costs))
    .slice(WARM_UP)
    .sort((a, b) => a - b);
  const at = (share: number): number => Number(costs[Math.floor(share * (costs.length - 1))].toFixed(1));
  return { name, frames: costs.length, median: at(0.5), slow: at(0.95), worst: at(1) };
}

export async function measureFrames(): Promise<{ browser: string; drags: FrameCost[] }> {
  await ensureBrowser();
  await buildAll();
  const site = await serveSite({ folder: 'dist/site', base: readBuiltBase('dist'), port: 0 });
  const browser = await chromium.launch(launchOptions());
  try {
    const drags: FrameCost[] = [];
    for (const drag of DRAGS) {
      const page = await browser.newPage({ viewport: { width: 1280, height: 900 } });
      await page.goto(`${site.url}articles/${drag.address}`);
      drags.push(await measureDrag(page, drag));
      await page.close();
    }
    return { browser: `Chromium ${browser.version()}`, drags };
  } finally {
    await browser.close();
    await site.close();
  }
}
