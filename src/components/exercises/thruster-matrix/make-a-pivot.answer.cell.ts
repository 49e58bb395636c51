export function pivot(
  columns: number[][],
  limits: number[],
  values: number[],
  basis: number[],
  entering: number,
): { values: number[]; basis: number[] } {
  const rates = values.map(() => 0);
  rates[entering] = values[entering] === 0 ? 1 : -1;
  const follow = solve3(
    basis.map((k) => columns[k]),
    columns[entering].map((part) => -rates[entering] * part),
  );
  basis.forEach((k, row) => (rates[k] = follow[row]));

  let length = limits[entering];
  let leaving = entering;
  for (const k of basis) {
    // A variable that does not move cannot stop the slide.
    if (Math.abs(rates[k]) < 1e-9) continue;
    const limit = rates[k] > 0 ? limits[k] : 0;
    const room = (limit - values[k]) / rates[k];
    if (room < length) [length, leaving] = [room, k];
  }
  return {
    values: values.map((value, k) => value + length * rates[k]),
    basis: basis.map((k) => (k === leaving ? entering : k)),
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
