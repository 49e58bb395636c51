import { checkNumber, checkObject } from '../checks.ts';
import { dot3, magnitude3, plus3, scale3, type Vec2, type Vec3 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { checkVec2, checkVec3, LARGEST } from './check-points.ts';

/** How a surface takes a hit. */
export type Material = {
  /** The share of the speed into the surface that comes back out, from 0 to 1. */
  restitution?: number;
  /** Speed lost along the surface for each unit of the push from it. The default is 0. */
  friction?: number;
  /**
   * A hit that comes into the surface slower than this does not bounce. The default is 0. Under gravity a ball
   * needs it to come to rest: give about three times the speed that it gains in your longest frame.
   */
  restingSpeed?: number;
};

export function readMaterial(
  material: Material,
  restitutionByDefault: number,
): Required<Material> {
  checkObject('material', material);
  const { restitution = restitutionByDefault, friction = 0, restingSpeed = 0 } = material;
  checkNumber('restitution', restitution, 0, 1);
  checkNumber('friction', friction, 0, LARGEST);
  checkNumber('restingSpeed', restingSpeed, 0, LARGEST);
  return { restitution, friction, restingSpeed };
}

export function restitutionAt(speedInto: number, material: Required<Material>): number {
  return speedInto < material.restingSpeed ? 0 : material.restitution;
}

// #region bounce
/** `normal` is one unit long, and points out of the surface. */
export function rebound(
  velocity: Vec3,
  normal: Vec3,
  restitution: number,
  friction: number,
): Vec3 {
  const inward = -dot3(velocity, normal);
  if (inward <= 0) return velocity; // It is already leaving.

  const along = plus3(velocity, normal, inward);
  const sliding = magnitude3(along);
  // Friction can stop the slide, but never reverse it.
  const lost = friction * (1 + restitution) * inward;
  const kept = sliding > lost ? 1 - lost / sliding : 0;
  return plus3(scale3(along, kept), normal, restitution * inward);
}
// #endregion

/**
 * A velocity after it hits a line in 2D, or a plane in 3D. One that is already leaving is unchanged.
 *
 * @param normal - Points out of the surface. It may have any length but zero.
 * @param material - With none, the bounce loses nothing.
 */
export function bounce<Vector extends Vec2 | Vec3>(
  velocity: Vector,
  normal: Vector,
  material: Material = {},
): Vector {
  checkVec2('velocity', velocity);
  const is3d = 'z' in velocity;
  const [moving, facing] = Object.entries({ velocity, normal }).map(([name, vector]): Vec3 => {
    (is3d ? checkVec3 : checkVec2)(name, vector as Vec3);
    return { x: vector.x, y: vector.y, z: is3d ? (vector as Vec3).z : 0 };
  });
  const surface = readMaterial(material, 1);
  const length = Math.hypot(facing.x, facing.y, facing.z);
  if (!(length > 1e-300)) throw new InputError('normal is zero, so it has no direction.');
  const outward = scale3(facing, 1 / length);
  const restitution = restitutionAt(-dot3(moving, outward), surface);
  const { x, y, z } = rebound(moving, outward, restitution, surface.friction);
  // Adding 0 turns −0 into 0.
  return { x: x + 0, y: y + 0, ...(is3d && { z: z + 0 }) } as Vector;
}
