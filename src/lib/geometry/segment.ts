import { clamp } from './scalar.ts';
import { lerp, wedge, type Vec2 } from './vec2.ts';

/** The straight line between two points. */
export type Segment = {
  /** One end. */
  a: Vec2;
  /** The other. */
  b: Vec2;
};

/** Twice the triangle's area. It is positive when a, b and the point turn from the x axis toward the y axis. */
export function sideOf(a: Vec2, b: Vec2, point: Vec2): number {
  return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
}

export function nearestOnSegment(a: Vec2, b: Vec2, point: Vec2): Vec2 {
  const [dx, dy] = [b.x - a.x, b.y - a.y];
  const along = ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1);
  return lerp(a, b, clamp(along, 0, 1));
}

const SPLITTER = 2 ** 27 + 1;

/** What rounding takes from p × q. Dekker splits each into halves whose products are exact. */
function productError(p: number, q: number): number {
  const upperHalf = (value: number): number => SPLITTER * value - (SPLITTER * value - value);
  const [pHigh, qHigh] = [upperHalf(p), upperHalf(q)];
  const [pLow, qLow] = [p - pHigh, q - qHigh];
  return pHigh * qHigh - p * q + pHigh * qLow + pLow * qHigh + pLow * qLow;
}

/** Past this many times the point's own size, subtracting an end would round the point's digits away. */
const FAR_END = 1000;

/** The distance from the segment's line, with the sign of {@link sideOf}. It is as exact for any length. */
export function offsetFrom({ a, b }: Segment, point: Vec2): number {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const length = Math.sqrt(dx * dx + dy * dy);
  const x = point.x - a.x;
  const y = point.y - a.y;
  const isFar = Math.abs(x) + Math.abs(y) > FAR_END * (Math.abs(point.x) + Math.abs(point.y));
  if (!isFar || dx === 0 || dy === 0) return (dx / length) * y - (dy / length) * x;
  const atOrigin = wedge(a, b) + (productError(a.x, b.y) - productError(a.y, b.x));
  return (dx * point.y - dy * point.x + atOrigin) / length;
}

/** The end that a point is nearest to, or null if it lies beside the segment. */
export function endNearest({ a, b }: Segment, { x, y }: Vec2): Vec2 | null {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  if ((x - a.x) * dx + (y - a.y) * dy < 0 || dx * dx + dy * dy === 0) return a;
  return (x - b.x) * dx + (y - b.y) * dy > 0 ? b : null;
}

/** How far a point is from a segment, and the unit direction straight away from it. */
export type Clearance = { gap: number; normal: Vec2 };

/** A point that is right on the segment counts as on its positive side. */
export function clearanceOf(segment: Segment, point: Vec2): Clearance {
  const end = endNearest(segment, point);
  if (end) {
    const x = point.x - end.x;
    const y = point.y - end.y;
    const gap = Math.sqrt(x * x + y * y);
    return { gap, normal: gap > 0 ? { x: x / gap, y: y / gap } : { x: 1, y: 0 } };
  }
  const offset = offsetFrom(segment, point);
  return { gap: Math.abs(offset), normal: normalOf(segment, offset < 0 ? -1 : 1) };
}

/** The unit normal on one side, 1 or −1. */
export function normalOf({ a, b }: Segment, side: number): Vec2 {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const length = side * Math.sqrt(dx * dx + dy * dy);
  // Adding 0 turns −0 into 0.
  return { x: -dy / length + 0, y: dx / length + 0 };
}
