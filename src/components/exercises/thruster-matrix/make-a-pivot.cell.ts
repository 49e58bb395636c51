// Variable k has columns[k], and runs from 0 to limits[k].
// basis lists the three basic variables. Slide `entering`,
// and return the values and the basis that follow.
export function pivot(
  columns: number[][],
  limits: number[],
  values: number[],
  basis: number[],
  entering: number,
): { values: number[]; basis: number[] } {
  // This always slides up, and minds nobody else's limits.
  const rates = values.map(() => 0);
  rates[entering] = 1;
  const follow = solve3(
    basis.map((k) => columns[k]),
    columns[entering].map((part) => -part),
  );
  basis.forEach((k, row) => (rates[k] = follow[row]));

  const length = limits[entering];
  return {
    values: values.map((value, k) => value + length * rates[k]),
    basis,
  };
}

// The amounts of three columns that add up to a target.
function solve3(three: number[][], target: number[]) {
  const volume = ([a, b, c]: number[][]) =>
    a[0] * (b[1] * c[2] - b[2] * c[1]) +
    a[1] * (b[2] * c[0] - b[0] * c[2]) +
    a[2] * (b[0] * c[1] - b[1] * c[0]);
  return three.map(
    (_, at) => volume(three.with(at, target)) / volume(three),
  );
}
