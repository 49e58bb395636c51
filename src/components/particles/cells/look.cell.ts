// Age runs from 0 to 1, and so do
// alpha, red, green and blue.
// Size is in pixels, up to 80.
export function look(age: number): Record<string, number> {
  return {
    size: 34 * Math.sin(Math.PI * age),
    alpha: 0.25 * (1 - age),
    red: 0.2 + 0.6 * age,
    green: 1 - age,
    blue: 0.9,
  };
}
