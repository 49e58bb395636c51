import type { Ship } from '../../../lib/thrusters/index.ts';
import { powerOf } from '../../../lib/thrusters/internal.ts';
import { SHIPS, withPower } from './ships.ts';
import { coveragesOf } from './target.ts';

export const BUDGET = 12;

/** The yellow ship, with this share of the budget in its rear pair and the rest in its front pair. */
export function splitBudget(rearShare: number): Ship {
  const thrusters = SHIPS.yellow.thrusters.map((thruster) =>
    withPower(thruster, ((thruster.y < 0 ? rearShare : 1 - rearShare) * BUDGET) / 2 / powerOf(thruster)),
  );
  return { ...SHIPS.yellow, thrusters };
}

/** The percentage at the rear that covers most of the forward and turning target. */
export function bestSplit(): number {
  const tried = Array.from({ length: 61 }, (_, step) => ({
    percent: 35 + step,
    covered: coveragesOf(splitBudget((35 + step) / 100))[0],
  }));
  return tried.reduce((best, other) => (other.covered > best.covered ? other : best)).percent;
}
