import { checkEach, checkList, checkNumber } from '../checks.ts';
import { convexHull as hullOf, edgesOf, isNear, type Vec2 } from '../geometry/index.ts';
import { checkVec2, LARGEST } from './check-points.ts';

/**
 * Whether a point is inside a polygon, which need not be convex. Where two polygons share an edge,
 * a point on it is in just one of them.
 *
 * @param polygon - At least 3 corners, either way round. If it crosses itself, the even-odd rule holds.
 * @param reach - A point that is nearer than this to an edge counts too. Give a circle's radius to
 * learn whether it overlaps the polygon.
 */
export function pointInPolygon(point: Vec2, polygon: readonly Vec2[], reach = 0): boolean {
  checkVec2('point', point);
  checkList('polygon', polygon, Infinity, 3);
  checkEach('polygon', polygon, checkVec2);
  checkNumber('reach', reach, 0, LARGEST);
  return isNear(edgesOf(polygon), point, reach);
}

/**
 * The smallest convex polygon that holds the points. Its corners turn from the x axis toward the
 * y axis, and none lies along an edge. Points in a line give its two ends.
 */
export function convexHull(points: readonly Vec2[]): Vec2[] {
  checkList('points', points, Infinity);
  checkEach('points', points, checkVec2);
  return hullOf(points);
}
