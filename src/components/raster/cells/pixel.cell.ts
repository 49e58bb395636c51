// a, b and c are the weights.
// x and y are the column and row.
// Return red, green and blue,
// each from 0 to 255.
export function pixel(
  a: number,
  b: number,
  c: number,
  x: number,
  y: number,
): number[] {
  if (Math.min(a, b, c) < 0.02) {
    return [70, 50, 110];
  }
  const nudge = (x + y) % 2 ? 0.2 : -0.2;
  const band = Math.round(5 * a + nudge) / 5;
  return [120 + 200 * band, 240 * band, 60 + 140 * b];
}
