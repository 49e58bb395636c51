type Vec = { x: number; y: number };
type Hit = { t: number; normal: Vec };

const dot = (a: Vec, b: Vec) => a.x * b.x + a.y * b.y;
// The vector a + k b.
const plus = (a: Vec, b: Vec, k: number): Vec => ({
  x: a.x + k * b.x,
  y: a.y + k * b.y,
});
const unit = ({ x, y }: Vec): Vec => ({
  x: x / Math.hypot(x, y),
  y: y / Math.hypot(x, y),
});

// A ball of radius r moves from c to c + s. Return its
// first touch of the wall from a to b, or null.
export function sweep(
  c: Vec,
  r: number,
  s: Vec,
  a: Vec,
  b: Vec,
): Hit | null {
  // This takes the wall to be an endless line.
  const along = plus(b, a, -1);
  const m = plus(c, a, -1);
  let n = unit({ x: -along.y, y: along.x });
  if (dot(m, n) < 0) n = { x: -n.x, y: -n.y };
  if (dot(s, n) >= 0) return null;
  const t = (dot(m, n) - r) / -dot(s, n);
  return t >= 0 && t <= 1 ? { t, normal: n } : null;
}
