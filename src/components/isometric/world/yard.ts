import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Box } from '../../../lib/isometric/index.ts';
import { boxOf } from '../../../lib/isometric/internal.ts';
import type { Tone } from '../art/screen.ts';
import { blockedBy, floorOf, rangeOn, standing } from './places.ts';

export const FLOOR = floorOf(6.5, 5.5);
export const RANGE = rangeOn(FLOOR);

/** Listed out of order, so that a sort has work to do. */
export const FIXTURES = [
  [1, 2.25, 1.5, 5, 3.25, 2], // A beam,
  [4, 2.25, 0, 5, 3.25, 1.5], // its two posts,
  [1, 2.25, 0, 2, 3.25, 1.5],
  [0.5, 0.5, 0, 1.5, 1.5, 3], // a tower,
  [0, 0, 0, 6.5, 0.5, 2], // a long wall,
  [5.5, 1, 0, 6.25, 4.75, 0.75], // and a bench.
].map(boxOf);

export const CRATE_START: Vec2 = { x: 3, y: 3.75 };
export const TONES: Tone[] = ['orange', 'teal', 'teal', 'blue', 'stone', 'orange', 'violet'];
export const isBlocked = blockedBy(FIXTURES);

/** The crate comes last. */
export function yardWith(crate: Vec2): Box[] {
  return [...FIXTURES, standing(crate)];
}

export const letterOf = (index: number): string => 'ABCDEFG'[index];
