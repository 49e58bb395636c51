import { checkList } from '../checks.ts';
import {
  cross3,
  dot3,
  largestCoordinate,
  magnitude3,
  minus3,
  plus3,
  type Vec3,
} from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { checkVec3, isVec3 } from './check-shapes.ts';
import { LIMITS } from './limits.ts';

/** A flat, convex wall, floor or ramp at any angle: 3 to 64 corners, in order either way round. */
export type Polygon = readonly Vec3[];

export type Plane = {
  /** With no corner repeated. They run anticlockwise round the normal. */
  corners: Vec3[];
  /** Of unit length. */
  normal: Vec3;
  /** Distances smaller than this are rounding, or the polygon's own unevenness. */
  slack: number;
};

/** How far a corner may stray, as a share of the polygon's size. It allows for 32-bit floats. */
const UNEVENNESS = 1e-4;
const ROUNDING = 2 ** -44;
const ZERO: Vec3 = { x: 0, y: 0, z: 0 };

/** Checks a polygon and finds its plane. */
export function planeOf(name: string, polygon: Polygon): Plane {
  checkList(name, polygon, LIMITS.polygonCorners);
  let rounding = 0;
  for (let index = 0; index < polygon.length; index++) {
    if (!isVec3(polygon[index])) checkVec3(`${name}[${index}]`, polygon[index]);
    rounding = Math.max(rounding, ROUNDING * largestCoordinate(polygon[index]));
  }
  const corners = polygon.filter(
    (corner, index) =>
      largestCoordinate(minus3(corner, polygon[(index + 1) % polygon.length])) > rounding,
  );
  if (corners.length < 3)
    throw new InputError(
      `${name} needs at least 3 different corners, and it has ${corners.length}.`,
    );

  const spokes = corners.map((corner) => minus3(corner, corners[0]));
  const size = Math.max(...spokes.map(magnitude3));
  let areas = ZERO;
  for (let index = 2; index < spokes.length; index++) {
    areas = plus3(areas, cross3(spokes[index - 1], spokes[index]), 1);
  }
  if (magnitude3(areas) <= rounding * size) {
    throw new InputError(`${name} has no area: its corners are in a line, or out of order.`);
  }
  const normal = plus3(ZERO, areas, 1 / magnitude3(areas));

  const allowed = UNEVENNESS * size + rounding;
  const unevenness = Math.max(...spokes.map((spoke) => Math.abs(dot3(spoke, normal))));
  if (unevenness > allowed)
    throw new InputError(`${name} is not flat: a corner is ${unevenness} off its plane.`);
  spokes.forEach((spoke, index) => {
    const inward = cross3(normal, minus3(spokes[(index + 1) % spokes.length], spoke));
    const least = dot3(spoke, inward) - allowed * magnitude3(inward);
    if (spokes.some((other) => dot3(other, inward) < least)) {
      throw new InputError(`${name} is not convex, or its corners are out of order.`);
    }
  });
  return { corners, normal, slack: rounding + 2 * unevenness };
}
