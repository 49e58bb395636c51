import { checkNumber, checkObject, isArray, refuse } from '../checks.ts';
import { distance, nearestOnSegment, type Vec2 } from '../geometry/index.ts';
import { checkVec2, LARGEST } from './check-points.ts';
import type { Wall } from './sweep.ts';

/**
 * A patch of ground that is solid below its floor and above its ceiling. A wall is a sector with a
 * high floor, and a pit is a low one, or no sector at all. Sectors may overlap.
 */
export type Sector = {
  /** From 3 to 1,000 corners, either way round. It need not be convex. */
  polygon: readonly Vec2[];
  /** Its height. */
  floor: number;
  /** With none, it is open to the sky. */
  ceiling?: number;
};

export function edgesOf(polygon: readonly Vec2[]): Wall[] {
  return polygon.map((a, at) => ({ a, b: polygon[(at + 1) % polygon.length] }));
}

// #region inside
/** A ray to the right crosses the edge an odd number of times. */
export function pointInPolygon(edges: readonly Wall[], { x, y }: Vec2): boolean {
  let inside = false;
  for (const { a, b } of edges) {
    // A corner on the ray counts as below it, so it is crossed once.
    if (a.y > y === b.y > y) continue;
    const crossing = a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
    if (crossing > x) inside = !inside;
  }
  return inside;
}

export function pointNearPolygon(edges: readonly Wall[], point: Vec2, reach: number): boolean {
  const isNear = ({ a, b }: Wall): boolean =>
    distance(point, nearestOnSegment(a, b, point)) < reach;
  return edges.some(isNear) || pointInPolygon(edges, point);
}
// #endregion

/** A checked copy of a sector, with its edges and its bounds. */
export type Prism = { edges: Wall[]; floor: number; ceiling: number; min: Vec2; max: Vec2 };

const MOST_SECTORS = 10_000;
const MOST_CORNERS = 1000;

export function readSectors(sectors: readonly Sector[]): Prism[] {
  if (!isArray(sectors) || sectors.length > MOST_SECTORS)
    refuse('sectors', `an array of at most ${MOST_SECTORS} sectors`, sectors);
  return Array.from(sectors, (sector, index) => {
    const name = `sectors[${index}]`;
    checkObject(name, sector);
    const { polygon, floor, ceiling = Infinity } = sector;
    if (!isArray(polygon) || polygon.length < 3 || polygon.length > MOST_CORNERS)
      refuse(`${name}.polygon`, `an array of 3 to ${MOST_CORNERS} corners`, polygon);
    for (const [at, corner] of polygon.entries()) checkVec2(`${name}.polygon[${at}]`, corner);
    checkNumber(`${name}.floor`, floor, -LARGEST, LARGEST);
    checkNumber(`${name}.ceiling`, ceiling, floor, Infinity);
    const [xs, ys] = [polygon.map(({ x }) => x), polygon.map(({ y }) => y)];
    const edges = edgesOf(polygon.map(({ x, y }) => ({ x, y })));
    return {
      edges,
      floor,
      ceiling,
      min: { x: Math.min(...xs), y: Math.min(...ys) },
      max: { x: Math.max(...xs), y: Math.max(...ys) },
    };
  });
}

/** Those whose bounds come within `reach` of a point. */
export function prismsAround(prisms: readonly Prism[], { x, y }: Vec2, reach: number): Prism[] {
  return prisms.filter(
    ({ min, max }) =>
      min.x <= x + reach && max.x >= x - reach && min.y <= y + reach && max.y >= y - reach,
  );
}

/** The highest floor and the lowest ceiling that a circle is over. Merely touching a sector's edge does not count. */
export function roomAt(
  prisms: readonly Prism[],
  center: Vec2,
  radius: number,
): { floor: number; ceiling: number } {
  const room = { floor: -Infinity, ceiling: Infinity };
  for (const { edges, floor, ceiling } of prismsAround(prisms, center, radius)) {
    if (!pointNearPolygon(edges, center, radius * (1 - 1e-6))) continue;
    room.floor = Math.max(room.floor, floor);
    room.ceiling = Math.min(room.ceiling, ceiling);
  }
  return room;
}
