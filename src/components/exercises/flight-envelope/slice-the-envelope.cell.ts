import type { Thruster } from 'moving-parts/thrusters';

// Return points [forward, torque] whose convex hull is all
// that the ship can do with no sideways force.
export function slice(thrusters: Thruster[]): number[][] {
  // This is the shadow: it ignores the sideways force.
  const points: number[][] = [];
  for (const corner of cornersOf(thrusters)) {
    const [, forward, torque] = corner;
    points.push([forward, torque]);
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
