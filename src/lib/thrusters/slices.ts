import { plusTriple, convexHull, scaleTriple, type Vec2 } from '../geometry/index.ts';
import type { Envelope } from './envelope.ts';
import { TOLERANCE, type Wrench } from './matrix.ts';

/** A part of a wrench: sideways force, forward force or torque. */
export type Axis = 0 | 1 | 2;

/** The other two parts, in their order. */
export function dropAxis(wrench: Wrench, axis: Axis): Vec2 {
  return { x: wrench[axis === 0 ? 1 : 0], y: wrench[axis === 2 ? 1 : 2] };
}

/** Where the edges of some loops of points meet the plane on which one part equals `level`. */
export function planeCrossings(
  points: readonly Wrench[],
  loops: readonly (readonly number[])[],
  axis: Axis,
  level = 0,
): Vec2[] {
  let size = 0;
  const heights = new Float64Array(points.length);
  for (let index = 0; index < points.length; index++) {
    const point = points[index];
    heights[index] = point[axis] - level;
    size = Math.max(size, Math.abs(point[0]), Math.abs(point[1]), Math.abs(point[2]));
  }
  const flat = TOLERANCE * size;
  const crossings = points.filter((_, index) => Math.abs(heights[index]) <= flat);
  // Several loops walk each of their edges both ways, so the way up is enough.
  const bothWays = loops.length > 1;
  for (const loop of loops) {
    for (
      let corner = 0, from = loop[loop.length - 1];
      corner < loop.length;
      from = loop[corner++]
    ) {
      const a = heights[from];
      const b = heights[loop[corner]];
      if ((a < -flat && b > flat) || (!bothWays && a > flat && b < -flat)) {
        crossings.push(
          plusTriple(scaleTriple(points[from], b / (b - a)), points[loop[corner]], a / (a - b)),
        );
      }
    }
  }
  return crossings.map((point) => dropAxis(point, axis));
}

/** What the ship can do while it holds one part at `level`: at 0, the "one-zero" outputs. Anticlockwise. */
export function sliceOf({ vertices, faces }: Envelope, axis: Axis, level = 0): Vec2[] {
  return convexHull(
    planeCrossings(vertices, faces.length > 0 ? faces : [[...vertices.keys()]], axis, level),
  );
}

/** What the ship can do if it does not care about one part. */
export function shadowOf({ vertices }: Envelope, axis: Axis): Vec2[] {
  return convexHull(vertices.map((vertex) => dropAxis(vertex, axis)));
}

/** How far a slice runs along one of its axes, each way: the "two-zero" outputs. */
export function axisCrossings(
  slice: readonly Vec2[],
  along: 'x' | 'y',
): { low: number; high: number } {
  const points = slice.map(({ x, y }): Wrench => (along === 'x' ? [x, y, 0] : [y, x, 0]));
  const values = planeCrossings(points, [[...points.keys()]], 1).map(({ x }) => x);
  return { low: Math.min(0, ...values), high: Math.max(0, ...values) };
}
