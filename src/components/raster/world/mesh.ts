import type { Vec2 } from '../../../lib/geometry/index.ts';
import { triangleWeights } from '../../../lib/raster/index.ts';
import type { Three } from './triangle.ts';

export const MAP = { width: 352, height: 210 };
export const CELL = { width: 16, height: 14 };
/** Odd rows are set half a cell to the left, and one more column fills the gap. */
export const COLUMNS = MAP.width / CELL.width + 2;
const ROWS = MAP.height / CELL.height + 1;

export const VERTICES: Vec2[] = Array.from({ length: COLUMNS * ROWS }, (_, at) => {
  const row = Math.floor(at / COLUMNS);
  return { x: CELL.width * ((at % COLUMNS) - (row % 2) / 2), y: CELL.height * row };
});

/** The whole mesh has two shapes, so it needs two bitmaps of weights. */
const POINTING_DOWN = triangleWeights(
  CELL,
  { x: 0, y: 0 },
  { x: CELL.width, y: 0 },
  { x: CELL.width / 2, y: CELL.height },
);
const POINTING_UP = triangleWeights(
  CELL,
  { x: 0, y: CELL.height },
  { x: CELL.width, y: CELL.height },
  { x: CELL.width / 2, y: 0 },
);

export const TILES = VERTICES.flatMap(({ x, y }, at) => {
  if (at % COLUMNS === COLUMNS - 1) return [];
  const toApex = Math.floor(at / COLUMNS) % 2 ? 0 : 1;
  return [
    { weights: POINTING_DOWN, at: { x, y }, corners: [at, at + 1, at + COLUMNS + toApex] as Three<number> },
    {
      weights: POINTING_UP,
      at: { x, y: y - CELL.height },
      corners: [at, at + 1, at - COLUMNS + toApex] as Three<number>,
    },
  ].filter(({ at: { y: top } }) => top >= 0 && top < MAP.height);
});
