import type { Ship } from '../../../lib/thrusters/index.ts';
import { shipBody } from '../../../lib/thrusters/index.ts';
import { coverageOf, handlingOf, type KeyReach } from '../../../lib/thrusters/internal.ts';

/** Accelerations that make a ship pleasant to fly, for Q and E, S and W, and D and A. */
export const TARGET: KeyReach = [
  [0.8, 0.8],
  [2.4, 5],
  [5, 5],
];

/** The share of each of the three target ovals that a ship covers. */
export function coveragesOf(ship: Ship): number[] {
  const { slices } = handlingOf(shipBody(ship));
  return ([0, 1, 2] as const).map((axis) => coverageOf(slices[axis], TARGET, axis));
}
