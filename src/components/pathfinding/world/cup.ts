import { samePoint } from '../../../lib/geometry/index.ts';
import type { TileMap } from '../../../lib/maps/index.ts';
import { drawMap } from '../../../lib/maps/internal.ts';
import type { Journey } from './scene.ts';

export const CUP_FIELD = { width: 35, height: 19 };
export const WIDEST_CUP = 7;

/** A walled cup that opens to the left. It leaves a gap where it would bury the start or the goal. */
export function cupMap(size: number, { start, goal }: Journey): TileMap {
  const bottom = 23;
  const rim = bottom - 2 * size + 2;
  return drawMap(CUP_FIELD.width, CUP_FIELD.height, (x, y) => {
    const fromMiddle = Math.abs(y - (CUP_FIELD.height - 1) / 2);
    const onCup = (x === bottom && fromMiddle <= size) || (fromMiddle === size && x >= rim && x <= bottom);
    return size > 0 && onCup && !samePoint({ x, y }, start) && !samePoint({ x, y }, goal) ? 'wall' : 'grass';
  });
}
