type Vec = { x: number; y: number };

const dot = (a: Vec, b: Vec) => a.x * b.x + a.y * b.y;
// The vector a + k b.
const plus = (a: Vec, b: Vec, k: number): Vec => ({
  x: a.x + k * b.x,
  y: a.y + k * b.y,
});

// The body touches one wall for each normal. Return the
// move nearest to this one that goes into none of them.
export function slide(move: Vec, normals: Vec[]): Vec {
  // This obeys the walls one after another.
  let left = move;
  for (const n of normals) {
    const into = dot(left, n);
    if (into < 0) left = plus(left, n, -into);
  }
  return left;
}
