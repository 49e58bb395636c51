function slicer({ allowance = 1e-9, keepsCorners = true, crosses = true, shareOf = (p, q) => p / (p - q) }) {
  return function slice(thrusters) {
    const corners = thrusters.reduce(
      (all, { x, y, fx, fy }) =>
        all.flatMap(([a, b, c]) => [
          [a, b, c],
          [a + fx, b + fy, c + x * fy - y * fx],
        ]),
      [[0, 0, 0]],
    );
    const points = corners.filter(([p]) => keepsCorners && Math.abs(p) <= allowance);
    for (const from of corners.filter(([p]) => crosses && p < -allowance)) {
      for (const to of corners.filter(([q]) => q > allowance))
        points.push(from.map((part, at) => part + shareOf(from[0], to[0]) * (to[at] - part)));
    }
    return points.map((point) => point.slice(1));
  };
}

export const tempting = {
  'only the corners on the cut': { slice: slicer({ crosses: false }) },
  'only the crossings': { slice: slicer({ keepsCorners: false }) },
  'the share from the wrong end': { slice: slicer({ shareOf: (p, q) => q / (q - p) }) },
  'an exact test for zero': { slice: slicer({ allowance: 0 }) },
};

export const alsoRight = { 'every pair of corners': { slice: slicer({}) } };
