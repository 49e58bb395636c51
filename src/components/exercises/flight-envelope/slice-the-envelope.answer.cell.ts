import type { Thruster } from 'moving-parts/thrusters';

export function slice(thrusters: Thruster[]): number[][] {
  const corners = cornersOf(thrusters);
  const points: number[][] = [];
  for (const [i, [p, forward, torque]] of corners.entries()) {
    if (Math.abs(p) < 1e-9) points.push([forward, torque]);
    // Walk each edge that crosses the cut from below.
    if (p > -1e-9) continue;
    for (const j of thrusters.keys()) {
      const [q, toForward, toTorque] = corners[i ^ (1 << j)];
      if (q < 1e-9) continue;
      const share = p / (p - q);
      points.push([
        forward + share * (toForward - forward),
        torque + share * (toTorque - torque),
      ]);
    }
  }
  return points;
}

// The wrench at each corner of the cube of throttles.
// At corner i, thruster j is on if i & (1 << j) is not 0.
function cornersOf(thrusters: Thruster[]): number[][] {
  let corners = [[0, 0, 0]];
  for (const { x, y, fx, fy } of thrusters) {
    const column = [fx, fy, x * fy - y * fx];
    const moved = corners.map((corner) =>
      corner.map((part, at) => part + column[at]),
    );
    corners = [...corners, ...moved];
  }
  return corners;
}
