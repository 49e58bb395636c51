import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Vec3 } from '../../../lib/isometric/index.ts';
import { floorOf, wallBetween, type Range } from './places.ts';

export const FLOOR = floorOf(6, 5);
export const VIEW = { x: -166, y: -72, width: 364, height: 258 };
export const RANGE: Range = { x: [2, 4.5], y: [1.5, 3.5] };
export const FIXED_WALL = wallBetween({ x: 1, y: 2 }, { x: 4.2, y: 1.5 }, 1.75);
const TURNING_HEIGHT = 2.75;

export function turningWall({ x, y }: Vec2, degrees: number): Vec3[] {
  const [dx, dy] = [Math.cos, Math.sin].map((part) => 1.5 * part((degrees * Math.PI) / 180));
  return wallBetween({ x: x - dx, y: y - dy }, { x: x + dx, y: y + dy }, TURNING_HEIGHT);
}
