const keeping = (beats) => ({
  paretoFront: (designs) =>
    [...designs.keys()].filter((i) => !designs.some((other, j) => j !== i && beats(other, designs[i]))),
});
const total = (scores) => scores.reduce((sum, score) => sum + score, 0);
const noWorse = (a, b) => a.every((score, k) => score >= b[k]);

export const tempting = {
  'better at everything': keeping((a, b) => a.every((score, k) => score > b[k])),
  'no worse at anything': keeping(noWorse),
  'the highest total': keeping((a, b) => total(a) > total(b)),
  'the first two scores only': keeping((a, b) => a[0] >= b[0] && a[1] >= b[1] && a[0] + a[1] > b[0] + b[1]),
};

export const alsoRight = {
  'from the highest total down, against the front so far': {
    paretoFront(designs) {
      const front = [];
      for (const i of [...designs.keys()].sort((a, b) => total(designs[b]) - total(designs[a]))) {
        if (!front.some((j) => noWorse(designs[j], designs[i]) && !noWorse(designs[i], designs[j]))) front.push(i);
      }
      return front;
    },
  },
};
