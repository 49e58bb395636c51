import { lerp, sideOf, signedArea, type Vec2 } from '../geometry/index.ts';
import { hides, overlapOnScreen } from './box-rules.ts';
import { keepInside, keepInside3, overlapOf } from './clip.ts';
import { outline, toScreen } from './projection.ts';
import { AXES, faceOf, shownAxes, type Box, type Tile } from './shapes.ts';

/** In square pixels. Less is rounding. */
const SPECK = 1e-6;

const areaOf = (polygon: readonly Vec2[]): number => Math.abs(signedArea(polygon));

/** A convex polygon less a clockwise convex hole, as convex parts. */
function without(polygon: Vec2[], hole: readonly Vec2[]): Vec2[][] {
  if (areaOf(overlapOf(polygon, hole)) <= SPECK) return [polygon];
  let rest = polygon;
  return hole.flatMap((from, index) => {
    const side = (point: Vec2): number => sideOf(from, hole[(index + 1) % hole.length], point);
    const outside = keepInside(rest, (point) => -side(point), lerp);
    rest = keepInside(rest, side, lerp);
    return areaOf(outside) > SPECK ? [outside] : [];
  });
}

/** Where on screen `front` is nearer than `back`, as one convex part for each face of `back`. */
function hiddenParts(back: Box, front: Box, tile: Tile): Vec2[][] {
  return shownAxes(back).flatMap((facing) => {
    const behind = AXES.reduce(
      (part, axis) => keepInside3(part, (point) => front.max[axis] - point[axis]),
      faceOf(back, facing),
    ).map((corner) => toScreen(corner, tile));
    const part = overlapOf(behind, outline(front, tile));
    if (areaOf(part) <= SPECK) return [];
    return [signedArea(part) > 0 ? part : part.reverse()];
  });
}

export type Mistakes = {
  /** Convex, and none overlaps another. */
  regions: Vec2[][];
  /** In pixels. */
  area: number;
};

/** Where painting these boxes in this order gives another picture than a depth buffer's. */
export function mistakesOf(painted: readonly Box[], tile: Tile): Mistakes {
  const regions = painted.flatMap((box, place) => {
    const near = (other: Box): boolean => overlapOnScreen(other, box);
    const overpainted = painted
      .slice(0, place)
      .filter((other) => hides(other, box) && near(other));
    if (overpainted.length === 0) return [];
    const cutOut = (parts: Vec2[][], hole: Vec2[]): Vec2[][] =>
      parts.flatMap((part) => without(part, hole));
    const wrong = overpainted
      .flatMap((other) => hiddenParts(box, other, tile))
      .reduce<Vec2[][]>((parts, part) => [...cutOut(parts, part), part], []);
    const later = painted.slice(place + 1).filter(near);
    return later.map((other) => outline(other, tile)).reduce(cutOut, wrong);
  });
  return { regions, area: regions.reduce((sum, region) => sum + areaOf(region), 0) };
}
