// What a frame costs at full speed in the ship editor, whose work grows with the ship.
import { DESKTOP, wake, type BuiltSite } from './built-site.ts';
import { measureDrag } from './drag.ts';
import type { FrameCost } from '../../src/components/benchmarks/page-results.ts';

type Drag = { name: string; address: string; choose?: string; handle: string };

const DRAGS: readonly Drag[] = [
  {
    name: 'Ship editor, 4 thrusters',
    address: 'ship-editor/#ship-editor',
    handle: 'Thruster 1: place',
  },
  {
    name: 'Ship editor, 64 thrusters',
    address: 'ship-editor/#ship-editor',
    choose: 'ring of 64',
    handle: 'Thruster 1: aim and force',
  },
  {
    name: 'The solid of 64 thrusters',
    address: 'flight-envelope/#sixty-four',
    handle: 'Large thruster: place',
  },
];

export async function measureFrames({ url, browser }: BuiltSite): Promise<{ drags: FrameCost[] }> {
  const drags: FrameCost[] = [];
  for (const { name, address, choose, handle } of DRAGS) {
    const page = await browser.newPage(DESKTOP);
    await page.goto(`${url}articles/${address}`, { waitUntil: 'networkidle' });
    const figure = await wake(page.locator(`#${address.split('#')[1]}`));
    if (choose) await figure.getByRole('radio', { name: choose }).check();
    const grip = figure.getByRole('slider', { name: handle, exact: true });
    const cost = await measureDrag(grip, { name, warmUp: 30, frames: 200 });
    if (!cost) throw new Error(`The drag in ${name} moved nothing, so its frames were not timed.`);
    drags.push(cost);
    await page.close();
  }
  console.table(drags);
  return { drags };
}
