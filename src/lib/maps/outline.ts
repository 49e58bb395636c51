import type { Vec2 } from '../geometry/index.ts';

/** Right, down, left, up: each is a right turn from the one before. */
const HEADINGS = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
  { x: 0, y: -1 },
];
/** Where a tile's top, right, bottom and left edges begin, going clockwise. */
const EDGE_STARTS = [
  { x: 0, y: 0 },
  { x: 1, y: 0 },
  { x: 1, y: 1 },
  { x: 0, y: 1 },
];

/** The corners of each closed border round the chosen tiles: clockwise outside, anticlockwise round holes. */
export function outlineTiles(
  width: number,
  height: number,
  chosen: (x: number, y: number) => boolean,
): Vec2[][] {
  const has = (x: number, y: number): boolean =>
    x >= 0 && y >= 0 && x < width && y < height && chosen(x, y);
  const walked = new Uint8Array(width * height);
  const loops: Vec2[][] = [];

  // Walks with the chosen tiles on the right hand.
  function walk(x: number, y: number): Vec2[] {
    const corners: Vec2[] = [];
    let edge = 0;
    while (!(walked[y * width + x] & (1 << edge))) {
      walked[y * width + x] |= 1 << edge;
      const ahead = HEADINGS[edge];
      const left = HEADINGS[(edge + 3) % 4];
      const before = edge;
      if (!has(x + ahead.x, y + ahead.y)) edge = (edge + 1) % 4;
      else {
        x += ahead.x;
        y += ahead.y;
        if (has(x + left.x, y + left.y)) {
          x += left.x;
          y += left.y;
          edge = (edge + 3) % 4;
        }
      }
      if (edge !== before)
        corners.push({ x: x + EDGE_STARTS[edge].x, y: y + EDGE_STARTS[edge].y });
    }
    return corners;
  }

  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      if (has(x, y) && !has(x, y - 1) && !(walked[y * width + x] & 1)) loops.push(walk(x, y));
    }
  }
  return loops;
}
