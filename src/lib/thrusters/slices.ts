import { addScaled, convexHull, times, type Vec2 } from '../geometry/index.ts';
import type { Envelope } from './envelope.ts';
import { TOLERANCE, type Wrench } from './matrix.ts';

/** A part of a wrench: sideways force, forward force or torque. */
export type Axis = 0 | 1 | 2;

/** The other two parts, in their order. */
export function dropAxis(wrench: Wrench, axis: Axis): Vec2 {
  return { x: wrench[axis === 0 ? 1 : 0], y: wrench[axis === 2 ? 1 : 2] };
}

/** Where the segments meet the plane on which one part equals `level`. */
export function planeCrossings(
  points: readonly Wrench[],
  eachSegment: (visit: (from: number, to: number) => void) => void,
  axis: Axis,
  level = 0,
): Vec2[] {
  const size = points.reduce(
    (most, [x, y, z]) => Math.max(most, Math.abs(x), Math.abs(y), Math.abs(z)),
    0,
  );
  const flat = TOLERANCE * size;
  const crossings = points.filter((point) => Math.abs(point[axis] - level) <= flat);
  eachSegment((from, to) => {
    const a = points[from][axis] - level;
    const b = points[to][axis] - level;
    if (a * b < 0 && Math.min(Math.abs(a), Math.abs(b)) > flat) {
      crossings.push(addScaled(times(points[from], b / (b - a)), points[to], a / (a - b)));
    }
  });
  return crossings.map((point) => dropAxis(point, axis));
}

/** What the ship can do while it holds one part at `level`: at 0, the "one-zero" outputs. Anticlockwise. */
export function sliceOf({ vertices, faces }: Envelope, axis: Axis, level = 0): Vec2[] {
  const loops = faces.length > 0 ? faces : [[...vertices.keys()]];
  function eachEdge(visit: (from: number, to: number) => void): void {
    for (const loop of loops) {
      for (
        let corner = 0, from = loop[loop.length - 1];
        corner < loop.length;
        from = loop[corner++]
      ) {
        // Two faces share each edge of a solid, and run along it opposite ways.
        if (from < loop[corner] || faces.length === 0) visit(from, loop[corner]);
      }
    }
  }
  return convexHull(planeCrossings(vertices, eachEdge, axis, level));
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
  const eachEdge = (visit: (from: number, to: number) => void): void =>
    points.forEach((_, index) => visit(index, (index + 1) % points.length));
  const values = planeCrossings(points, eachEdge, 1).map(({ x }) => x);
  return { low: Math.min(0, ...values), high: Math.max(0, ...values) };
}
