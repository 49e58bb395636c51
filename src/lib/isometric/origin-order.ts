import { checkList } from '../checks.ts';
import type { Vec3 } from '../geometry/index.ts';
import { checkVec3, isVec3 } from './check-shapes.ts';
import { LIMITS } from './limits.ts';

/** Along one line of sight, the greater sum is nearer to the camera. */
export function coordinateSum({ x, y, z }: Vec3): number {
  return x + y + z;
}

/** Indices from the lowest key to the highest. Equal keys keep their order. */
export function orderByKey(keys: readonly number[]): number[] {
  return keys.map((_, index) => index).sort((a, b) => keys[a] - keys[b]);
}

/**
 * The origin method: indices from back to front, by x + y + z of one point for each thing. Ties
 * keep their order. It is right for equal cubes on a grid, and can be wrong for anything else.
 */
export function originOrder(origins: readonly Vec3[]): number[] {
  checkList('origins', origins, LIMITS.boxes);
  for (let index = 0; index < origins.length; index++) {
    if (!isVec3(origins[index])) checkVec3(`origins[${index}]`, origins[index]);
  }
  return orderByKey(origins.map(coordinateSum));
}
