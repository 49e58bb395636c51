// The primal simplex method. A move slides one resting variable toward its other bound, until it
// gets there or a basic one hits a bound and they swap roles. The throttles are legal all the way.
import { TOLERANCE } from './matrix.ts';
import type { Tableau } from './tableau.ts';

/** Goes round the thrusters, moving each that helps, until a whole round finds none. */
export function improve(tableau: Tableau, goal: 'reach' | 'fuel'): void {
  const { count, basis, amounts, limits } = tableau;
  const forFuel = goal === 'fuel';
  let stalls = 0;
  for (let j = 0, unhelpful = 0; unhelpful < count; j = j + 1 < count ? j + 1 : 0) {
    unhelpful++;
    if (!forFuel && basis[0] !== count) return;
    if (limits[j] === 0 || j === basis[0] || j === basis[1] || j === basis[2]) continue;
    const sign = 2 * Number(amounts[j] === 0) - 1;
    if (sign * (forFuel ? fuelSaved(tableau, j) : tableau.rateOf(0, j)) <= 0) continue;

    // Moves of no length can go in circles. Bland's rule, always the lowest index, ends that.
    const careful = stalls > 2 * count + 8;
    stalls = move(tableau, j, sign, careful) > 0 ? 0 : stalls + 1;
    if (stalls > 1000 * (count + 8))
      throw new Error('The allocator could not settle on these thrusters.');
    unhelpful = 0;
    if (careful) j = -1;
  }
}

/** The fuel saved for each unit that j grows by, or 0 if that would change the reach. */
function fuelSaved(tableau: Tableau, j: number): number {
  const { basis, fuelRates } = tableau;
  const first = tableau.rateOf(0, j);
  if (basis[0] === tableau.count && first !== 0) return 0;
  const a = first * fuelRates[basis[0]];
  const b = tableau.rateOf(1, j) * fuelRates[basis[1]];
  const c = tableau.rateOf(2, j) * fuelRates[basis[2]];
  const spent = fuelRates[j] + a + b + c;
  const noise = TOLERANCE * (fuelRates[j] + Math.abs(a) + Math.abs(b) + Math.abs(c));
  return Math.abs(spent) <= noise ? 0 : -spent;
}

/** How fast each basic amount grows during a move. */
const rates = new Float64Array(3);

/** Slides j as far as the bounds allow, and tells how far that was. */
function move(tableau: Tableau, j: number, sign: number, careful: boolean): number {
  const { basis, amounts, limits } = tableau;
  let length = limits[j];
  let blocked = -1;
  for (let row = 0; row < 3; row++) {
    const rate = (rates[row] = sign * tableau.rateOf(row, j));
    if (rate === 0) continue;
    const basic = basis[row];
    const room = Math.max(0, ((rate > 0 ? limits[basic] : 0) - amounts[basic]) / rate);
    // Of two that block at once, the faster makes the better-conditioned basis.
    const winsTie =
      room === length &&
      blocked >= 0 &&
      (careful ? basic < basis[blocked] : Math.abs(rate) > Math.abs(rates[blocked]));
    if (room < length || winsTie) {
      length = room;
      blocked = row;
    }
  }
  for (let row = 0; row < 3; row++) amounts[basis[row]] += rates[row] * length;
  amounts[j] += sign * length;
  if (blocked >= 0) {
    amounts[basis[blocked]] = rates[blocked] > 0 ? limits[basis[blocked]] : 0;
    tableau.swapIn(blocked, j);
  }
  return length;
}
