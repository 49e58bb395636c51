import { boxOf } from '../../../lib/isometric/internal.ts';
import { blockedBy, floorOf, rangeOn } from './places.ts';

export const FLOOR = floorOf(10, 5);
export const WALL = boxOf([0, 2, 0, 8, 3, 2]);
export const RANGE = rangeOn(FLOOR);
export const isBlocked = blockedBy([WALL]);
