type Vec = { x: number; y: number };

const dot = (a: Vec, b: Vec) => a.x * b.x + a.y * b.y;
// The vector a + k b.
const plus = (a: Vec, b: Vec, k: number): Vec => ({
  x: a.x + k * b.x,
  y: a.y + k * b.y,
});

export function slide(move: Vec, normals: Vec[]): Vec {
  // Rounding can leave a slide a hair inside its wall.
  const isFree = (tried: Vec) =>
    normals.every((n) => dot(tried, n) > -1e-9);
  if (isFree(move)) return move;
  // Every slide starts from the move that was wanted.
  const free = normals
    .filter((n) => dot(move, n) < 0)
    .map((n) => plus(move, n, -dot(move, n)))
    .filter(isFree)
    .sort((a, b) => dot(b, b) - dot(a, a));
  return free.at(0) ?? { x: 0, y: 0 };
}
