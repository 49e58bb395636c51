// No worse at anything, and better at something.
function dominates(a: number[], b: number[]): boolean {
  return (
    a.every((score, k) => score >= b[k]) &&
    a.some((score, k) => score > b[k])
  );
}

export function paretoFront(designs: number[][]): number[] {
  return [...designs.keys()].filter(
    (i) =>
      !designs.some((other) => dominates(other, designs[i])),
  );
}
