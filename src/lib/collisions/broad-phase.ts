import { hasTag, refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';
import { LARGEST } from './check-points.ts';
import { HashedGrid, PairList } from './hashed-grid.ts';

/** Finds the boxes that overlap. It keeps only spare memory between calls. */
export type BroadPhase = {
  /**
   * `boxes` holds minX, minY, maxX and maxY for each of up to 2,000,000 boxes. The result holds i and j,
   * with i < j, for each pair that overlaps or touches, once. Past 20,000,000 pairs it throws.
   */
  pairs(boxes: Float64Array): Uint32Array;
};

const MOST_BOXES = 2_000_000;

function checkBoxes(boxes: Float64Array): void {
  if (!hasTag(boxes, 'Float64Array')) refuse('boxes', 'a Float64Array', boxes);
  if (boxes.length % 4 !== 0) refuse('boxes.length', 'a multiple of 4', boxes.length);
  if (boxes.length > 4 * MOST_BOXES)
    throw new InputError(
      `boxes holds ${boxes.length / 4} boxes, and the limit is ${MOST_BOXES}.`,
    );
  for (let at = 0; at < boxes.length; at += 4) {
    const isSound =
      boxes[at] >= -LARGEST &&
      boxes[at] <= boxes[at + 2] &&
      boxes[at + 2] <= LARGEST &&
      boxes[at + 1] >= -LARGEST &&
      boxes[at + 1] <= boxes[at + 3] &&
      boxes[at + 3] <= LARGEST;
    if (!isSound) {
      throw new InputError(
        `Box ${at / 4} of boxes is [${boxes.subarray(at, at + 4).join(', ')}]. It must be four numbers within ±1e30, with each min at most its max.`,
      );
    }
  }
}

/**
 * A hashed grid that sizes its own cells, so empty space costs nothing. Boxes that are too large for
 * it are set aside for a coarser one. Its worst case is many long thin boxes that lie close and miss.
 */
export function createBroadPhase(): BroadPhase {
  const grid = new HashedGrid();
  const found = new PairList();
  let waiting = new Int32Array(0);
  let smaller = new Int32Array(0);
  return {
    pairs(boxes) {
      checkBoxes(boxes);
      let count = boxes.length / 4;
      if (waiting.length < count)
        [waiting, smaller] = [new Int32Array(count), new Int32Array(count)];
      for (let box = 0; box < count; box++) waiting[box] = box;
      found.clear();
      let smallerCount = 0;
      while (count > 1 || (count > 0 && smallerCount > 0)) {
        // The boxes that do not fit are left at the front of the list.
        count = grid.fill(boxes, waiting, count);
        grid.pairWithin(boxes, found);
        for (let at = 0; at < smallerCount; at++) grid.pairWith(boxes, smaller[at], found);
        if (grid.canAfford(boxes, waiting, count)) {
          for (let at = 0; at < count; at++) grid.pairWith(boxes, waiting[at], found);
        } else {
          // Each ship covers too many of the bullets' cells, so the bullets will look in the ships' grid.
          smallerCount = grid.listMembers(smaller, smallerCount);
        }
      }
      return found.copy();
    },
  };
}
