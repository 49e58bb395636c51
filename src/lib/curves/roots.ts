const MOST_STEPS = 100;

/** Where a function crosses zero between two places at which its signs differ. This is the Illinois method. */
export function findRoot(f: (t: number) => number, from: number, to: number): number {
  let [old, latest, atOld, atLatest] = [from, to, f(from), f(to)];
  for (let step = 0; step < MOST_STEPS && atLatest !== 0; step++) {
    const t = latest - (atLatest * (latest - old)) / (atLatest - atOld);
    if (!((t - old) * (t - latest) < 0))
      return Math.abs(t - old) < Math.abs(t - latest) ? old : latest;
    const value = f(t);
    if (value < 0 === atLatest < 0) atOld /= 2;
    else [old, atOld] = [latest, atLatest];
    [latest, atLatest] = [t, value];
  }
  return latest;
}

/**
 * Every place in 0 to 1 where a polynomial changes sign, in order. Coefficients run from the
 * constant up. Between two roots of its derivative it can cross zero only once, so none is missed.
 */
export function rootsInUnit(coefficients: readonly number[]): number[] {
  if (coefficients.length < 2) return [];
  const valueAt = (t: number): number =>
    coefficients.reduceRight((sum, term) => sum * t + term);
  const slope = coefficients.slice(1).map((term, power) => term * (power + 1));
  const roots = [];
  let from = 0;
  for (const to of [...rootsInUnit(slope), 1]) {
    if (valueAt(from) < 0 !== valueAt(to) < 0) roots.push(findRoot(valueAt, from, to));
    from = to;
  }
  return roots;
}
