import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Box } from '../../../lib/isometric/index.ts';
import { boxOf, hides, mistakesOf, overlapOnScreen, sumOrder } from '../../../lib/isometric/internal.ts';
import { blockedBy, floorOf, rangeOn, standing, type Range } from './places.ts';

export const FLOOR = floorOf(10, 5);
export const WALL = boxOf([0, 2, 0, 8, 3, 2]);
export const RANGE = rangeOn(FLOOR);
export const isBlocked = blockedBy([WALL]);

/** The crate moves in steps of this much of a tile. */
export const GRAIN = 0.25;

/** Every place at which sorting by the sum leaves wrong pixels. */
export function faultyPlaces(chunks: readonly Box[], origin: number): Vec2[] {
  const along = ([low, high]: Range['x']): number[] =>
    Array.from({ length: (high - low) / GRAIN + 1 }, (_, step) => low + step * GRAIN);
  return along(RANGE.y)
    .flatMap((y) => along(RANGE.x).map((x) => ({ x, y })))
    .filter((place) => {
      if (isBlocked(place)) return false;
      const crate = standing(place);
      const order = sumOrder([...chunks.filter((chunk) => overlapOnScreen(chunk, crate)), crate], origin);
      const depth = order.findIndex(({ index }) => index === order.length - 1);
      const boxes = order.map(({ box }) => box);
      const isMisplaced = boxes.some((box, at) => at !== depth && (at < depth ? hides(box, crate) : hides(crate, box)));
      // A later chunk may paint over the mistake, so the few that are misplaced get the slow check too.
      return isMisplaced && mistakesOf(boxes, { width: 2, height: 1 }).area > 0;
    });
}
