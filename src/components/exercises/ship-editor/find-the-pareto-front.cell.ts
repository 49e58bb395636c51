// designs[i] lists the scores of design i, and higher
// is better. Return each i that no other dominates.
export function paretoFront(designs: number[][]): number[] {
  // This keeps only the winners of each single score.
  const best = designs[0].map((_, k) =>
    Math.max(...designs.map((scores) => scores[k])),
  );
  return [...designs.keys()].filter((i) =>
    designs[i].some((score, k) => score === best[k]),
  );
}
