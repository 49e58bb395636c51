import { checkPoint3Within, checkPointWithin } from '../checks.ts';
import type { Vec2, Vec3 } from '../geometry/index.ts';

/** Products of four of these must not overflow. */
export const LARGEST = 1e30;

export function checkVec2(name: string, point: Vec2): void {
  checkPointWithin(name, point, LARGEST);
}

export function checkVec3(name: string, point: Vec3): void {
  checkPoint3Within(name, point, LARGEST);
}
