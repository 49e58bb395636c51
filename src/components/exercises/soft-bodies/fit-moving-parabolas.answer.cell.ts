type Node = { x: number; q: number };

export function fitCurve(
  nodes: Node[],
  radius: number,
  places: number[],
): (number | null)[] {
  return places.map((place) => {
    const near = nodes.filter(
      ({ x }) => Math.abs(x - place) < radius,
    );
    if (new Set(near.map(({ x }) => x)).size < 3) return null;

    const rows = [0, 1, 2].map(() => [0, 0, 0, 0]);
    for (const { x, q } of near) {
      const d = (x - place) / radius;
      const w = (1 - d * d) ** 3;
      // Row i sums w dⁱ times each term, and times q.
      rows.forEach((row, i) => {
        [1, d, d * d, q].forEach((term, j) => {
          row[j] += w * d ** i * term;
        });
      });
    }
    // At the place itself d is 0, so only c0 is left.
    return solve(rows)[0];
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
