type Vec = { x: number; y: number };
type Pixel = { x: number; y: number; weights: number[] };

// Positive if a, b and p go clockwise on screen.
const edge = (a: Vec, b: Vec, p: Vec) =>
  (b.x - a.x) * (p.y - a.y) - (b.y - a.y) * (p.x - a.x);

// Return the pixels of a 14 by 10 screen that the
// triangle covers, with the weights of a, b and c.
export function rasterise(a: Vec, b: Vec, c: Vec): Pixel[] {
  const pixels: Pixel[] = [];
  for (let y = 0; y < 10; y++) {
    for (let x = 0; x < 14; x++) {
      const p = { x, y };
      const sides = [
        edge(b, c, p),
        edge(c, a, p),
        edge(a, b, p),
      ];
      if (sides.some((side) => side < 0)) continue;
      // For now, every pixel takes a third of each.
      const weights = [1 / 3, 1 / 3, 1 / 3];
      pixels.push({ x, y, weights });
    }
  }
  return pixels;
}
