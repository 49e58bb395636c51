import { AXES } from '../geometry/index.ts';
import { TOLERANCE, type BalancedMatrix } from './matrix.ts';

/** What a triple product of unit vectors can be wrong by. */
const ROUNDING = 1e-15;

/**
 * A simplex method with bounds, for three equations:
 *
 *     Σ amount[j] × direction[j] − reach × wanted = 0,     0 ≤ amount[j] ≤ limit[j]
 *
 * Three variables are basic: they adjust to keep the equations true. Every other one rests at a
 * bound. A move slides one resting variable toward its other bound, until it gets there or a basic
 * one hits a bound and they swap roles. The basis is only 3 × 3, so it is inverted afresh by cross
 * products at each swap and no error builds up in it.
 *
 * After the thrusters come the reach, and three fillers along the axes that are held at zero. They
 * complete the basis where the thrusters alone span less than three dimensions.
 */
export class ThrustSimplex {
  /** Throttle times the column's length. */
  readonly amounts: Float64Array;
  private readonly count: number;
  private readonly directions: Float64Array;
  private readonly limits: Float64Array;
  private readonly fuelRates: Float64Array;
  private readonly basis = new Int32Array(3);
  /** Row r is the cross product of the other two basic directions. */
  private readonly normals = new Float64Array(9);
  private readonly thresholds = new Float64Array(3);
  /** How fast each basic amount grows as the variable being tried does. */
  private readonly rates = new Float64Array(3);
  private inverseVolume = 1;

  constructor({ columns, directions, lengths }: BalancedMatrix) {
    this.count = lengths.length;
    this.directions = Float64Array.from([...directions, [0, 0, 0], ...AXES].flat());
    this.limits = Float64Array.from([...lengths, 0, 0, 0, 0]);
    this.amounts = new Float64Array(this.limits.length);
    this.fuelRates = new Float64Array(this.limits.length);
    columns.forEach(
      ([fx, fy], j) =>
        (this.fuelRates[j] = lengths[j] > 0 ? Math.hypot(fx, fy) / lengths[j] : 0),
    );
  }

  /** The most reach along a unit direction, up to `mostReach`, and then the least fuel for it. */
  solve(x: number, y: number, z: number, mostReach: number): number {
    const { count, directions, basis, amounts } = this;
    directions[3 * count] = -x;
    directions[3 * count + 1] = -y;
    directions[3 * count + 2] = -z;
    this.limits[count] = mostReach;
    amounts.fill(0);
    // The reach takes row 0, in place of the filler that is most like it.
    const axis = Math.abs(x) > 0.57 ? 0 : Math.abs(y) > 0.57 ? 1 : 2;
    basis[0] = count;
    basis[1] = count + 1 + ((axis + 1) % 3);
    basis[2] = count + 1 + ((axis + 2) % 3);
    this.invertBasis();
    this.improve(false);
    if (amounts[count] > 0) this.improve(true);
    return amounts[count];
  }

  /** Goes round the thrusters, moving each that helps, until a whole round finds none. */
  private improve(forFuel: boolean): void {
    const { count, basis, amounts, limits } = this;
    let stalls = 0;
    for (let j = 0, unhelpful = 0; unhelpful < count; j = j + 1 < count ? j + 1 : 0) {
      unhelpful++;
      if (!forFuel && basis[0] !== count) return;
      if (limits[j] === 0 || j === basis[0] || j === basis[1] || j === basis[2]) continue;
      const sign = amounts[j] === 0 ? 1 : -1;
      if (sign * (forFuel ? this.fuelSaved(j) : this.rateOf(0, j)) <= 0) continue;

      // Moves of no length can go in circles. Bland's rule, always the lowest index, ends that.
      const careful = stalls > 2 * count + 8;
      stalls = this.move(j, sign, careful) > 0 ? 0 : stalls + 1;
      if (stalls > 1000 * (count + 8))
        throw new Error('The allocator could not settle on these thrusters.');
      unhelpful = 0;
      if (careful) j = -1;
    }
  }

  /** Cramer's rule. A direction in the plane of the other two basic ones gives exactly 0. */
  private rateOf(row: number, j: number): number {
    const { normals, directions } = this;
    const volume =
      normals[3 * row] * directions[3 * j] +
      normals[3 * row + 1] * directions[3 * j + 1] +
      normals[3 * row + 2] * directions[3 * j + 2];
    return Math.abs(volume) <= this.thresholds[row] ? 0 : -volume * this.inverseVolume;
  }

  /** The fuel saved for each unit that j grows by, or 0 if that would change the reach. */
  private fuelSaved(j: number): number {
    const { basis, fuelRates } = this;
    const first = this.rateOf(0, j);
    if (basis[0] === this.count && first !== 0) return 0;
    const a = first * fuelRates[basis[0]];
    const b = this.rateOf(1, j) * fuelRates[basis[1]];
    const c = this.rateOf(2, j) * fuelRates[basis[2]];
    const spent = fuelRates[j] + a + b + c;
    return Math.abs(spent) <=
      TOLERANCE * (fuelRates[j] + Math.abs(a) + Math.abs(b) + Math.abs(c))
      ? 0
      : -spent;
  }

  /** Slides j as far as the bounds allow, and tells how far that was. */
  private move(j: number, sign: number, careful: boolean): number {
    const { basis, amounts, limits, rates } = this;
    let length = limits[j];
    let blocked = -1;
    for (let row = 0; row < 3; row++) {
      const rate = (rates[row] = sign * this.rateOf(row, j));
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
      basis[blocked] = j;
      this.invertBasis();
    }
    return length;
  }

  private invertBasis(): void {
    const { basis, normals, directions: d } = this;
    for (let row = 0; row < 3; row++) {
      const a = 3 * basis[row === 2 ? 0 : row + 1];
      const b = 3 * basis[row === 0 ? 2 : row - 1];
      const x = (normals[3 * row] = d[a + 1] * d[b + 2] - d[a + 2] * d[b + 1]);
      const y = (normals[3 * row + 1] = d[a + 2] * d[b] - d[a] * d[b + 2]);
      const z = (normals[3 * row + 2] = d[a] * d[b + 1] - d[a + 1] * d[b]);
      this.thresholds[row] = TOLERANCE * (Math.abs(x) + Math.abs(y) + Math.abs(z)) + ROUNDING;
    }
    const first = 3 * basis[0];
    this.inverseVolume =
      1 / (normals[0] * d[first] + normals[1] * d[first + 1] + normals[2] * d[first + 2]);
  }
}
