type Point = { x: number; y: number };

export function findCusps(curve: Point[], d: number): number[] {
  function folds(t: number): boolean {
    const [v, a] = motionAt(curve, t);
    const cross = v.x * a.y - v.y * a.x;
    const curvature = cross / Math.hypot(v.x, v.y) ** 3;
    return 1 - d * curvature < 0;
  }
  const cusps = [];
  for (let step = 0; step < 100; step++) {
    let [from, to] = [step / 100, (step + 1) / 100];
    if (folds(from) === folds(to)) continue;
    // Keep the half whose ends still disagree.
    while (to - from > 1e-9) {
      const middle = (from + to) / 2;
      if (folds(middle) === folds(from)) from = middle;
      else to = middle;
    }
    cusps.push(from);
  }
  return cusps;
}

// The velocity and the acceleration of a cubic at t.
function motionAt(curve: Point[], t: number): Point[] {
  const mix = (weights: number[]) => ({
    x: weights.reduce((sum, w, i) => sum + w * curve[i].x, 0),
    y: weights.reduce((sum, w, i) => sum + w * curve[i].y, 0),
  });
  const s = 1 - t;
  const [a, b, c] = [3 * s * s, 6 * s * t, 3 * t * t];
  return [
    mix([-a, a - b, b - c, c]),
    mix([6 * s, 6 * t - 12 * s, 6 * s - 12 * t, 6 * t]),
  ];
}
