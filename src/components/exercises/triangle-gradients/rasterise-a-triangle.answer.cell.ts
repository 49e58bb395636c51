type Vec = { x: number; y: number };
type Pixel = { x: number; y: number; weights: number[] };

// Positive if a, b and p go clockwise on screen.
const edge = (a: Vec, b: Vec, p: Vec) =>
  (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);

// Going clockwise, a left edge climbs, and a top edge
// runs right.
const isTopLeft = (from: Vec, to: Vec) =>
  to.y < from.y || (to.y === from.y && to.x > from.x);

export function rasterise(a: Vec, b: Vec, c: Vec): Pixel[] {
  const whole = edge(a, b, c);
  if (whole === 0) return [];
  // The edge that faces each corner.
  const edges = [
    [b, c],
    [c, a],
    [a, b],
  ];
  const owned = edges.map(([from, to]) =>
    whole > 0 ? isTopLeft(from, to) : isTopLeft(to, from),
  );
  const pixels: Pixel[] = [];
  for (let y = 0; y < 10; y++) {
    for (let x = 0; x < 14; x++) {
      const p = { x: x + 0.5, y: y + 0.5 };
      const weights = edges.map(
        ([from, to]) => edge(from, to, p) / whole,
      );
      const isIn = weights.every(
        (w, k) => w > 0 || (w === 0 && owned[k]),
      );
      if (isIn) pixels.push({ x, y, weights });
    }
  }
  return pixels;
}
