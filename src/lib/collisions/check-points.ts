import { checkNumber, checkObject } from '../checks.ts';
import type { Vec2 } from '../geometry/index.ts';
import type { Vec3 } from '../isometric/index.ts';

/** Products of four of these must not overflow. */
export const LARGEST = 1e30;

export function checkVec2(name: string, point: Vec2): void {
  if (
    Math.abs(point?.x) <= LARGEST &&
    Math.abs(point.y) <= LARGEST &&
    typeof point.x === 'number' &&
    typeof point.y === 'number'
  )
    return;
  checkObject(name, point);
  checkNumber(`${name}.x`, point.x, -LARGEST, LARGEST);
  checkNumber(`${name}.y`, point.y, -LARGEST, LARGEST);
}

export function checkVec3(name: string, point: Vec3): void {
  checkVec2(name, point);
  checkNumber(`${name}.z`, point.z, -LARGEST, LARGEST);
}
