import { clamp, dot } from '../geometry/index.ts';

const MOST_ROUNDS = 40;
const MOST_HALVINGS = 40;

/** A guess at what is left of the miss, and what follows from it. */
type Trial = { left: number[]; burns: number[]; reallyLeft: number[]; floor: number };

function addTo(sum: number[], part: readonly number[], times: number): void {
  for (let at = 0; at < sum.length; at++) sum[at] += times * part[at];
}

/** Gaussian elimination. The matrix is positive definite, so no rows need swapping. */
function solveLinear(matrix: number[][], right: readonly number[]): number[] {
  const rows = matrix.map((row, index) => [...row, right[index]]);
  for (const [column, pivot] of rows.entries()) {
    for (const row of rows) if (row !== pivot) addTo(row, pivot, -row[column] / pivot[column]);
  }
  return rows.map((row, index) => row[right.length] / row[index]);
}

/**
 * The gentlest burns, each from 0 to 1, whose effects cancel a miss, and what is left of it.
 * It is null if this sum cannot be brought below `most`:
 *
 *     |miss + Σ burn × effect|² + Σ (burn − usual)²
 *
 * Where the sum is least, each burn is `usual − effect · left`, clamped. So only `left`, which has
 * as few numbers as the miss, is unknown, and Newton's method finds it.
 */
export function gentlestBurns(
  miss: readonly number[],
  effects: readonly (readonly number[])[],
  usual: number,
  most: number,
): { burns: number[]; left: number[] } | null {
  function tryWith(left: number[]): Trial {
    const reallyLeft = [...miss];
    let effort = 0;
    const burns = effects.map((effect) => {
      const burn = clamp(usual - dot(effect, left), 0, 1);
      addTo(reallyLeft, effect, burn);
      effort += (burn - usual) ** 2;
      return burn;
    });
    // The sum's dual: never above the least sum, and equal to it at the answer.
    const floor = 2 * dot(left, reallyLeft) - dot(left, left) + effort;
    return { left, burns, reallyLeft, floor };
  }

  function newtonStep({ left, burns, reallyLeft }: Trial): number[] {
    const slopes = miss.map((_, row) => miss.map((_, column) => Number(row === column)));
    for (const [index, effect] of effects.entries()) {
      if (burns[index] === 0 || burns[index] === 1) continue;
      for (let row = 0; row < slopes.length; row++) addTo(slopes[row], effect, effect[row]);
    }
    return solveLinear(
      slopes,
      reallyLeft.map((part, at) => part - left[at]),
    );
  }

  let best = tryWith(miss.map(() => 0));
  for (let round = 0; round < MOST_ROUNDS && best.floor <= most; round++) {
    const from = best;
    const step = newtonStep(from);
    for (let halvings = 0; halvings < MOST_HALVINGS && best === from; halvings++) {
      const trial = tryWith(from.left.map((part, at) => part + step[at] / 2 ** halvings));
      if (trial.floor > from.floor) best = trial;
    }
    const error = best.reallyLeft.map((part, at) => part - best.left[at]);
    if (best === from || dot(error, error) < 1e-6) break;
  }
  return best.floor > most ? null : { burns: best.burns, left: best.reallyLeft };
}
