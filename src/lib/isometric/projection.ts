import { samePoint, type Vec2, type Vec3 } from '../geometry/index.ts';
import { checkBox, checkCoordinate, checkTile, checkVec2, checkVec3 } from './check-shapes.ts';
import type { Box, Tile } from './shapes.ts';

/** {@link project}, with nothing checked. */
export function toScreen({ x, y, z }: Vec3, { width, height }: Tile): Vec2 {
  return { x: ((x - y) * width) / 2, y: ((x + y) / 2 - z) * height };
}

/** Where a point of the world lands, in pixels from the world's origin, with y running down. */
export function project(point: Vec3, tile: Tile): Vec2 {
  checkVec3('point', point);
  checkTile(tile);
  return toScreen(point, tile);
}

/** The point at height `z` that lands on this pixel. Round x and y down to get its tile. */
export function unproject(pixel: Vec2, tile: Tile, z = 0): Vec3 {
  checkVec2('pixel', pixel);
  checkTile(tile);
  checkCoordinate('z', z);
  const across = pixel.x / tile.width;
  const down = pixel.y / tile.height + z;
  return { x: down + across, y: down - across, z };
}

/**
 * A box's outline in pixels, clockwise on screen from the top: six corners, or four if the box is
 * flat. To draw a piece of a box that was cut, clip the whole box's sprite to the piece's outline.
 */
export function outline(box: Box, tile: Tile): Vec2[] {
  checkBox('box', box);
  checkTile(tile);
  const { min, max } = box;
  const corners = [
    { x: min.x, y: min.y, z: max.z },
    { x: max.x, y: min.y, z: max.z },
    { x: max.x, y: min.y, z: min.z },
    { x: max.x, y: max.y, z: min.z },
    { x: min.x, y: max.y, z: min.z },
    { x: min.x, y: max.y, z: max.z },
  ].map((corner) => toScreen(corner, tile));
  return corners.filter((corner, index) => !samePoint(corner, corners[(index + 1) % 6]));
}
