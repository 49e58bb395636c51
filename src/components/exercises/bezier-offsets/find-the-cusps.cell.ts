type Point = { x: number; y: number };

// Return each t at which the offset at d has a cusp.
export function findCusps(curve: Point[], d: number): number[] {
  // This takes every bend to be on the side of the offset.
  function folds(t: number): boolean {
    const [v, a] = motionAt(curve, t);
    const cross = v.x * a.y - v.y * a.x;
    const radius = Math.hypot(v.x, v.y) ** 3 / Math.abs(cross);
    return radius < Math.abs(d);
  }
  const cusps = [];
  for (let step = 0; step < 100; step++) {
    const [from, to] = [step / 100, (step + 1) / 100];
    if (folds(from) !== folds(to)) cusps.push(from);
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
