const determinant = ([[a, b, c], [d, e, f], [g, h, i]]: number[][]) =>
  a * (e * i - f * h) - b * (d * i - f * g) + c * (d * h - e * g);

/** Cramer's rule, with distances that are not measured in radii. */
function fitter({ line = false, weighted = true, countsRim = false, countsTwins = false }) {
  const fitAt = (nodes, radius, place) => {
    const near = nodes.filter(({ x }) => Math.abs(x - place) < radius + (countsRim ? 1 : 0));
    if ((countsTwins ? near.length : new Set(near.map(({ x }) => x)).size) < 3) return null;
    const weightOf = (x) => (weighted ? (1 - ((x - place) / radius) ** 2) ** 3 : 1);
    const sum = (power, valued) =>
      near.reduce((total, { x, q }) => total + weightOf(x) * (x - place) ** power * (valued ? q : 1), 0);
    const [S, T] = [false, true].map((valued) => [0, 1, 2, 3, 4].map((power) => sum(power, valued)));
    if (line) return (S[2] * T[0] - S[1] * T[1]) / (S[0] * S[2] - S[1] ** 2);
    const withColumn = (first) => determinant([0, 1, 2].map((i) => [first[i], S[i + 1], S[i + 2]]));
    return withColumn(T) / (withColumn(S) || Infinity);
  };
  return { fitCurve: (nodes, radius, places) => places.map((place) => fitAt(nodes, radius, place)) };
}

export const tempting = {
  'the article’s fit by lines': fitter({ line: true }),
  'no weights inside the radius': fitter({ weighted: false }),
  'counting a node at exactly one radius': fitter({ countsRim: true }),
  'counting two nodes at one place': fitter({ countsTwins: true }),
};

export const alsoRight = { 'Cramer’s rule': fitter({}) };
