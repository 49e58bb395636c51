import { createAllocator } from '../../../lib/thrusters/index.ts';
import { design, pair } from './ships.ts';

/** One engine on the centre line, and two canted so far that a third of their force is of use. */
export const CANTED = design(
  'yellow',
  [{ x: 0, y: -0.95, fx: 0, fy: 2 }, ...pair(0.9, -0.5, -2 * Math.SQRT2 * 1.2, 1.2)],
  0,
);

const allocator = createAllocator(CANTED.thrusters);
const full = allocator.maximize([0, 1, 0]);

type Burn = { throttles: number[]; fuel: number };

/** Two ways to give a share of the ship's full forward force. */
export function burnsFor(share: number): { scaled: Burn; solved: Burn } {
  return {
    scaled: { throttles: full.throttles.map((throttle) => throttle * share), fuel: full.fuel * share },
    solved: allocator.allocate([0, full.reach * share, 0]),
  };
}
