import { edgesOf } from '../../../lib/geometry/index.ts';

export const ROOM = [
  [4, 8],
  [40, 3],
  [50, 22],
  [62, 4],
  [97, 14],
  [80, 30],
  [95, 52],
  [36, 53],
  [30, 40],
  [3, 50],
  [12, 28],
].map(([x, y]) => ({ x, y }));
export const ROOM_WALLS = edgesOf(ROOM);
