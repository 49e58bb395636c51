import type { Tableau } from './tableau.ts';

const MOST_SWAPS = 40;
/** The share of the thrusters' total by which a basic amount may miss its bound, from rounding alone. */
const SLACK = 1e-15;
/** A reach below this share of that total, or a basis this flat, is left to the primal method, which keeps exact zeros. */
const DELICATE = 1e-4;

/**
 * The dual simplex method with long steps, as a head start for the primal one.
 *
 * The primal method needs a move or more for every thruster that fires. This one keeps a price for
 * each part of the wrench, and turns on every thruster that is worth its price, all at once. The
 * basic three then break their bounds. Each swap shifts the prices just far enough to mend the
 * worst of those, flipping many thrusters on the way, so a handful of swaps does for any ship.
 */
export class HeadStart {
  private readonly tableau: Tableau;
  private readonly total: number;
  /** 1 for a thruster that is off, −1 for one that is on, and 0 for one that is basic. */
  private readonly ways: Float64Array;
  /** The thrusters that could help in this swap: when each would flip, and how much it would mend. */
  private readonly helpers: Int32Array;
  private readonly turns: Float64Array;
  private readonly gains: Float64Array;
  /** The wrench of all that rests. */
  private x = 0;
  private y = 0;
  private z = 0;

  constructor(tableau: Tableau) {
    const { count, limits } = tableau;
    this.tableau = tableau;
    this.total = limits.subarray(0, count).reduce((sum, limit) => sum + limit, 0);
    this.ways = new Float64Array(count + 4);
    this.helpers = new Int32Array(count + 1);
    this.turns = new Float64Array(count);
    this.gains = new Float64Array(count);
  }

  /** Leaves legal throttles in the tableau, at or near the best, and returns true. Otherwise it leaves rubbish. */
  run(): boolean {
    const { count, limits, amounts } = this.tableau;
    if (limits[count] < DELICATE * this.total) return false;
    if (limits[count] < this.total && this.solve(true)) return true;
    return (
      this.solve(false) &&
      amounts[count] > DELICATE * this.total &&
      amounts[count] <= limits[count]
    );
  }

  /** For fuel, the whole request must be met. Otherwise the reach is free, and is what counts. */
  private solve(forFuel: boolean): boolean {
    const { tableau, ways } = this;
    const { count, basis, amounts, limits, normals, directions } = tableau;
    tableau.restart(!forFuel);
    if (forFuel) amounts[count] = limits[count];
    let [x, y, z] = [0, 0, 0];
    for (let j = 0; j <= count; j++) {
      if (!forFuel && j < count) amounts[j] = limits[j] * Number(tableau.rateOf(0, j) > 0);
      ways[j] = 2 * Number(amounts[j] === 0) - 1;
      x += amounts[j] * directions[3 * j];
      y += amounts[j] * directions[3 * j + 1];
      z += amounts[j] * directions[3 * j + 2];
    }
    this.x = x;
    this.y = y;
    this.z = z;

    const slack = SLACK * this.total;
    for (let swaps = 0; swaps < MOST_SWAPS; swaps++) {
      let worst = -1;
      let excess = slack;
      for (let row = 0; row < 3; row++) {
        const basic = basis[row];
        const amount =
          -(
            normals[3 * row] * this.x +
            normals[3 * row + 1] * this.y +
            normals[3 * row + 2] * this.z
          ) * tableau.inverseVolume;
        const over = basic === count ? 0 : Math.max(-amount, amount - limits[basic]);
        amounts[basic] =
          Math.abs(amount) <= slack
            ? 0
            : Math.abs(over) <= slack && basic !== count
              ? limits[basic]
              : amount;
        if (over > excess) {
          worst = row;
          excess = over;
        }
      }
      if (worst < 0) return Math.abs(tableau.inverseVolume) < 1 / DELICATE;
      if (!this.swapOut(worst, excess - slack, forFuel)) return false;
    }
    return false;
  }

  /** Sends a basic variable to the bound that it broke. False if all the thrusters together cannot. */
  private swapOut(row: number, excess: number, forFuel: boolean): boolean {
    const { tableau, ways, helpers } = this;
    const { basis, amounts, limits } = tableau;
    const leaving = basis[row];
    const isHigh = amounts[leaving] > 0;
    const found = this.findHelpers(row, isHigh ? -1 : 1, forFuel);
    const flips = this.countFlips(found, excess);
    if (flips === found) return false;

    for (let at = 0; at < flips; at++) this.rest(helpers[at], ways[helpers[at]] > 0);
    const entering = helpers[flips];
    this.rest(entering, false);
    ways[entering] = 0;
    amounts[leaving] = 0;
    this.rest(leaving, isHigh && limits[leaving] > 0);
    tableau.swapIn(row, entering);
    return true;
  }

  private rest(j: number, isOn: boolean): void {
    const { amounts, limits, directions } = this.tableau;
    const amount = limits[j] * Number(isOn);
    const change = amount - amounts[j];
    amounts[j] = amount;
    this.ways[j] = 1 - 2 * Number(isOn);
    this.x += change * directions[3 * j];
    this.y += change * directions[3 * j + 1];
    this.z += change * directions[3 * j + 2];
  }

  /** Lists the thrusters whose flip would move a row's amount the given way, and tells how many. */
  private findHelpers(row: number, way: number, forFuel: boolean): number {
    const { ways, helpers, turns, gains } = this;
    const {
      count,
      basis,
      limits,
      normals: n,
      directions,
      fuelRates,
      inverseVolume,
      thresholds,
    } = this.tableau;
    // The costs of the basic three set the prices.
    const a = (forFuel ? fuelRates[basis[0]] : -1) * inverseVolume;
    const b = forFuel ? fuelRates[basis[1]] * inverseVolume : 0;
    const c = forFuel ? fuelRates[basis[2]] * inverseVolume : 0;
    const priceX = a * n[0] + b * n[3] + c * n[6];
    const priceY = a * n[1] + b * n[4] + c * n[7];
    const priceZ = a * n[2] + b * n[5] + c * n[8];
    const scale = -way * inverseVolume;
    const rateX = scale * n[3 * row];
    const rateY = scale * n[3 * row + 1];
    const rateZ = scale * n[3 * row + 2];
    const least = thresholds[row] * Math.abs(inverseVolume);
    const fuelShare = Number(forFuel);

    let found = 0;
    for (let j = 0; j < count; j++) {
      const x = directions[3 * j];
      const y = directions[3 * j + 1];
      const z = directions[3 * j + 2];
      const rate = rateX * x + rateY * y + rateZ * z;
      turns[j] = (fuelShare * fuelRates[j] - priceX * x - priceY * y - priceZ * z) / rate;
      gains[j] = ways[j] * rate * limits[j];
      // Half of them help, at random. A sum is much faster here than a branch.
      helpers[found] = j;
      found += Number(ways[j] * rate > least);
    }
    return found;
  }

  /** Puts first the helpers that flip soonest and together mend less than `excess`, then the next. It is a quickselect. */
  private countFlips(found: number, excess: number): number {
    const { helpers, turns, gains } = this;
    let low = 0;
    let high = found;
    while (low < high) {
      const middle = (low + high) >> 1;
      const pivot = helpers[middle];
      const turn = turns[pivot];
      helpers[middle] = helpers[high - 1];
      let split = low;
      let mended = 0;
      for (let at = low; at < high - 1; at++) {
        const j = helpers[at];
        const isSooner = Number(turns[j] < turn);
        helpers[at] = helpers[split];
        helpers[split] = j;
        split += isSooner;
        mended += isSooner * gains[j];
      }
      helpers[high - 1] = helpers[split];
      helpers[split] = pivot;
      if (mended >= excess) high = split;
      else if (mended + gains[pivot] >= excess) return split;
      else {
        excess -= mended + gains[pivot];
        low = split + 1;
      }
    }
    return low;
  }
}
