import { refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';
import { HeadStart } from './head-start.ts';
import {
  balanceMatrix,
  checkThrusters,
  powerOf,
  type Thruster,
  type Wrench,
} from './matrix.ts';
import { improve } from './simplex.ts';
import { Tableau } from './tableau.ts';

/**
 * Chooses throttles, each from 0 to 1, for one set of thrusters. A zero in the request stays zero.
 * Fuel is the sum of each throttle times its thruster's force.
 */
export type Allocator = {
  /** The largest `reach` for which the ship can give reach × direction, with the least fuel for it. A zero direction throws. */
  maximize(direction: Wrench): { reach: number; throttles: number[]; fuel: number };
  /** The least fuel for this wrench, or for the largest share of it that the ship can give. */
  allocate(wanted: Wrench): { achieved: Wrench; throttles: number[]; fuel: number };
};

/** Up to this many thrusters, a head start saves nothing. */
const FEW = 11;

/** The size of the wrench's largest part. */
function checkWrench(name: string, wrench: Wrench): number {
  if (wrench?.length !== 3) refuse(name, '[fx, fy, torque]', wrench);
  for (let part = 0; part < 3; part++) {
    if (!Number.isFinite(wrench[part]))
      refuse(`${name}[${part}]`, 'a finite number', wrench[part]);
  }
  return Math.max(Math.abs(wrench[0]), Math.abs(wrench[1]), Math.abs(wrench[2]));
}

/**
 * Prepares to solve for throttles exactly. The thrusters are copied.
 *
 * @throws An `InputError` past 1,024 thrusters, or for a value that is not a number within ±1e30.
 */
export function createAllocator(thrusters: readonly Thruster[]): Allocator {
  checkThrusters(thrusters);
  const matrix = balanceMatrix(thrusters);
  const { lengths, arm } = matrix;
  const powers = thrusters.map(powerOf);
  const tableau = new Tableau(matrix);
  const { count, amounts } = tableau;
  const headStart = count > FEW ? new HeadStart(tableau) : null;

  /** `reach` is in multiples of the wrench, and at most `most`. */
  function solve(
    wrench: Wrench,
    size: number,
    most: number,
  ): ReturnType<Allocator['maximize']> {
    // Dividing by the size first keeps the squares of a huge or tiny request in range.
    const x = wrench[0] / size;
    const y = wrench[1] / size;
    const z = wrench[2] / size / arm;
    const length = Math.sqrt(x * x + y * y + z * z);
    const limit = most * size * length;
    tableau.aim(x / length, y / length, z / length, limit);
    if (!headStart?.run()) tableau.restart(true);
    improve(tableau, 'reach');
    const reached = amounts[count];
    if (reached > 0) improve(tableau, 'fuel');

    const throttles = lengths.slice();
    let fuel = 0;
    for (let j = 0; j < lengths.length; j++) {
      throttles[j] = amounts[j] > 0 ? Math.min(1, amounts[j] / lengths[j]) : 0;
      fuel += throttles[j] * powers[j];
    }
    return { reach: reached >= limit ? most : reached / length / size, throttles, fuel };
  }

  return {
    maximize(direction) {
      const size = checkWrench('direction', direction);
      if (size === 0)
        throw new InputError('direction is zero, so there is nothing to maximize.');
      return solve(direction, size, Infinity);
    },
    allocate(wanted) {
      const size = checkWrench('wanted', wanted);
      if (size === 0) return { achieved: [0, 0, 0], throttles: lengths.map(() => 0), fuel: 0 };
      const { reach, throttles, fuel } = solve(wanted, size, 1);
      // Adding 0 turns −0 into 0.
      return {
        achieved: [wanted[0] * reach + 0, wanted[1] * reach + 0, wanted[2] * reach + 0],
        throttles,
        fuel,
      };
    },
  };
}
