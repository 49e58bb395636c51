import type { Vec2, Vec3 } from '../geometry/index.ts';
import { checkBoxes } from './check-shapes.ts';
import { unproject } from './projection.ts';
import { shownAxes, type Box, type Tile } from './shapes.ts';

/** What lies under a pixel. */
export type Hit = {
  /** Which box. */
  index: number;
  /** The place on its surface. */
  point: Vec3;
  /** The axis that the surface faces along: `'z'` is the top. */
  face: 'x' | 'y' | 'z';
};

/**
 * The box that shows at a pixel, or null if there is none. Where two faces coincide, it is the
 * later box. It looks at every box once.
 */
export function pick(boxes: readonly Box[], pixel: Vec2, tile: Tile): Hit | null {
  checkBoxes(boxes);
  // The pixel's line of sight is (x + t, y + t, t), and t grows toward the camera.
  const { x, y } = unproject(pixel, tile);
  let index = -1;
  let nearest = -Infinity;
  boxes.forEach(({ min, max }, candidate) => {
    const enters = Math.max(min.x - x, min.y - y, min.z);
    const leaves = Math.min(max.x - x, max.y - y, max.z);
    if (enters <= leaves && leaves >= nearest) [index, nearest] = [candidate, leaves];
  });
  if (index < 0) return null;

  const { max } = boxes[index];
  const exits = { x: max.x - x, y: max.y - y, z: max.z };
  const face = shownAxes(boxes[index]).findLast((axis) => exits[axis] === nearest) ?? 'z';
  const point = { x: x + nearest, y: y + nearest, z: nearest, [face]: max[face] };
  return { index, point, face };
}
