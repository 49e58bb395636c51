import { clamp, lerp, type Vec2 } from '../../../lib/geometry/index.ts';

export type Fence = { x: number; y: number; width: number; height: number };

/** A value that is on the edge but for rounding has not left. */
const SLACK = 1e-6;

export function nearestWithin({ x, y, width, height }: Fence, point: Vec2): Vec2 {
  return { x: clamp(point.x, x, x + width), y: clamp(point.y, y, y + height) };
}

export function isBeyond(fence: Fence, point: Vec2): boolean {
  const { x, y } = nearestWithin(fence, point);
  return Math.abs(x - point.x) > SLACK || Math.abs(y - point.y) > SLACK;
}

/** The shares of the way from one point to another at which it comes in and goes out, after Liang and Barsky. */
function spanWithin(fence: Fence, from: Vec2, to: Vec2): [number, number] {
  let [enter, leave] = [0, 1];
  for (const [axis, size] of [
    ['x', fence.width],
    ['y', fence.height],
  ] as const) {
    const [low, high] = [-SLACK, size + SLACK].map(
      (edge) => (fence[axis] + edge - from[axis]) / (to[axis] - from[axis]),
    );
    [enter, leave] = [Math.max(enter, Math.min(low, high)), Math.min(leave, Math.max(low, high))];
  }
  return [enter, leave];
}

/** The pieces of a line that are within the fence, and the places where it goes on beyond. */
export function cutLine(fence: Fence, points: readonly Vec2[]): { pieces: (readonly Vec2[])[]; exits: Vec2[] } {
  const beyond = points.map((point) => isBeyond(fence, point));
  if (!beyond.includes(true)) return { pieces: [points], exits: [] };
  const pieces: Vec2[][] = beyond[0] ? [] : [[points[0]]];
  const exits: Vec2[] = [];
  for (let at = 1; at < points.length; at++) {
    const [enter, leave] = spanWithin(fence, points[at - 1], points[at]);
    if (beyond[at - 1] && beyond[at] && !(enter < leave)) continue;
    const [first, last] = [enter, leave].map((share) => lerp(points[at - 1], points[at], share));
    if (beyond[at - 1]) {
      pieces.push([first]);
      exits.push(first);
    }
    pieces[pieces.length - 1].push(beyond[at] ? last : points[at]);
    if (beyond[at]) exits.push(last);
  }
  // A line that never comes in still shows where it is.
  return { pieces, exits: pieces.length > 0 ? exits : [nearestWithin(fence, points[points.length >> 1])] };
}
