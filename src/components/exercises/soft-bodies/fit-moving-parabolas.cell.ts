type Node = { x: number; q: number };

// Return the fit's value at each place, or null for a gap.
export function fitCurve(
  nodes: Node[],
  radius: number,
  places: number[],
): (number | null)[] {
  return places.map((place) => {
    // This fits a constant, which is a weighted average.
    let [weights, values] = [0, 0];
    for (const { x, q } of nodes) {
      const d = (x - place) / radius;
      const w = Math.max(0, 1 - d * d) ** 3;
      weights += w;
      values += w * q;
    }
    return weights > 0 ? solve([[weights, values]])[0] : null;
  });
}

// Solves n equations, each a row of n factors and then the
// right side. [[2, 1, 5], [1, 3, 5]] gives [2, 1].
function solve(rows: number[][]): number[] {
  for (let i = 0; i < rows.length; i++) {
    const pivot = rows[i].map((value) => value / rows[i][i]);
    rows = rows.map((row, j) =>
      j === i
        ? pivot
        : row.map((x, k) => x - row[i] * pivot[k]),
    );
  }
  return rows.map((row) => row[rows.length]);
}
