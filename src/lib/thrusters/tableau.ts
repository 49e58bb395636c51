import { AXES } from '../geometry/index.ts';
import { TOLERANCE, type BalancedMatrix } from './matrix.ts';

/** What a triple product of unit vectors can be wrong by. */
const ROUNDING = 1e-15;

/**
 * The state of a simplex method with bounds, for three equations:
 *
 *     Σ amount[j] × direction[j] − reach × wanted = 0,     0 ≤ amount[j] ≤ limit[j]
 *
 * Three variables are basic: they adjust to keep the equations true. Every other one rests at a
 * bound. The basis is only 3 × 3, so it is inverted afresh by cross products at each swap and no
 * error builds up in it.
 *
 * After the thrusters come the reach, and three fillers along the axes that are held at zero. They
 * complete the basis where the thrusters alone span less than three dimensions.
 */
export class Tableau {
  /** The number of thrusters, and so the index of the reach. */
  readonly count: number;
  /** Throttle times the column's length. */
  readonly amounts: Float64Array;
  readonly directions: Float64Array;
  readonly limits: Float64Array;
  readonly fuelRates: Float64Array;
  readonly basis = new Int32Array(3);
  /** Row r is the cross product of the other two basic directions. */
  readonly normals = new Float64Array(9);
  /** Below these, a product with a normal counts as zero. */
  readonly thresholds = new Float64Array(3);
  inverseVolume = 1;

  constructor({ columns, directions, lengths }: BalancedMatrix) {
    this.count = lengths.length;
    this.directions = Float64Array.from([...directions, [0, 0, 0], ...AXES].flat());
    this.limits = Float64Array.from([...lengths, 0, 0, 0, 0]);
    this.amounts = new Float64Array(this.limits.length);
    this.fuelRates = new Float64Array(this.limits.length);
    for (const [j, [fx, fy]] of columns.entries()) {
      this.fuelRates[j] = lengths[j] > 0 ? Math.hypot(fx, fy) / lengths[j] : 0;
    }
  }

  /** Sets the request: a unit direction, and how far along it to go at most. */
  aim(x: number, y: number, z: number, mostReach: number): void {
    const { count, directions } = this;
    directions[3 * count] = -x;
    directions[3 * count + 1] = -y;
    directions[3 * count + 2] = -z;
    this.limits[count] = mostReach;
  }

  /** Turns everything off. The basis is the fillers, with the reach in row 0 if it is wanted. */
  restart(withReach: boolean): void {
    const { count, directions, basis, amounts } = this;
    for (let j = 0; j <= count + 3; j++) amounts[j] = 0;
    // The reach takes the place of the filler that is most like it.
    const axis =
      Math.abs(directions[3 * count]) > 0.57
        ? 0
        : Math.abs(directions[3 * count + 1]) > 0.57
          ? 1
          : 2;
    basis[1] = count + 1 + ((axis + 1) % 3);
    basis[2] = count + 1 + ((axis + 2) % 3);
    this.swapIn(0, withReach ? count : count + 1 + axis);
  }

  /** How fast a row's amount grows as j does, by Cramer's rule. In the plane of the other two rows it is exactly 0. */
  rateOf(row: number, j: number): number {
    const { normals, directions } = this;
    const volume =
      normals[3 * row] * directions[3 * j] +
      normals[3 * row + 1] * directions[3 * j + 1] +
      normals[3 * row + 2] * directions[3 * j + 2];
    return Math.abs(volume) <= this.thresholds[row] ? 0 : -volume * this.inverseVolume;
  }

  swapIn(row: number, j: number): void {
    const { basis, normals, directions: d } = this;
    basis[row] = j;
    for (let each = 0; each < 3; each++) {
      const a = 3 * basis[each === 2 ? 0 : each + 1];
      const b = 3 * basis[each === 0 ? 2 : each - 1];
      const x = (normals[3 * each] = d[a + 1] * d[b + 2] - d[a + 2] * d[b + 1]);
      const y = (normals[3 * each + 1] = d[a + 2] * d[b] - d[a] * d[b + 2]);
      const z = (normals[3 * each + 2] = d[a] * d[b + 1] - d[a + 1] * d[b]);
      this.thresholds[each] = TOLERANCE * (Math.abs(x) + Math.abs(y) + Math.abs(z)) + ROUNDING;
    }
    const first = 3 * basis[0];
    this.inverseVolume =
      1 / (normals[0] * d[first] + normals[1] * d[first + 1] + normals[2] * d[first + 2]);
  }
}
