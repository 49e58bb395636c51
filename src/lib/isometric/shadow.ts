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
import { checkVec3 } from './check-shapes.ts';
import { keepInside3 } from './clip.ts';
import { planeOf, type Polygon } from './polygon.ts';

/** Light that meets a plane at less than this angle, in radians, runs along it. */
const GRAZING = 1e-9;

/**
 * The corners of the shadow that a wall casts on a floor, or null if it casts none there. Both may
 * lie at any angle, so a roof can shade a wall. Only the part of the wall on the sun's side of the
 * floor counts.
 *
 * @param sun - The direction toward the sun, of any length.
 * @throws An `InputError` for a polygon that is not flat and convex, or a direction of zero.
 */
export function castShadow(wall: Polygon, floor: Polygon, sun: Vec3): Vec3[] | null {
  const caster = planeOf('wall', wall);
  const { corners, normal, slack } = planeOf('floor', floor);
  checkVec3('sun', sun);
  if (largestCoordinate(sun) === 0)
    throw new InputError('sun must be a direction, but it is zero.');
  const climb = dot3(sun, normal);
  const glance = Math.min(Math.abs(climb), Math.abs(dot3(sun, caster.normal)));
  if (glance <= GRAZING * magnitude3(sun)) return null;

  // How far a point must slide, away from the sun, to reach the floor's plane.
  const slide = (point: Vec3): number => dot3(minus3(point, corners[0]), normal) / climb;
  const level = (slack + caster.slack) / Math.abs(climb);
  if (caster.corners.every((corner) => slide(corner) <= level)) return null;
  let shadow = keepInside3(caster.corners, slide).map((corner) =>
    plus3(corner, sun, -slide(corner)),
  );
  corners.forEach((corner, index) => {
    const inward = cross3(normal, minus3(corners[(index + 1) % corners.length], corner));
    shadow = keepInside3(shadow, (point) => dot3(minus3(point, corner), inward));
  });
  return shadow.length < 3 ? null : shadow;
}
