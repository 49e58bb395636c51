import type { Vec2 } from '../../../lib/geometry/index.ts';
import { outline, type Box, type Tile, type Vec3 } from '../../../lib/isometric/index.ts';
import { toScreen } from '../../../lib/isometric/internal.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import type { View } from '../../kit/stage/Stage.tsx';
import './iso.css';

/** The figures' units are the pixels of a game with these tiles. */
export const TILE: Tile = { width: 64, height: 32 };

export type Tone =
  | 'stone'
  | 'sandstone'
  | 'marble'
  | 'floor'
  | 'paving'
  | 'violet'
  | 'teal'
  | 'blue'
  | 'orange'
  | 'gold'
  | 'cloth'
  | 'night'
  | 'dusk'
  | 'daylit';

export const vec = (x: number, y: number, z = 0): Vec3 => ({ x, y, z });
export const onScreen = (point: Vec3): Vec2 => toScreen(point, TILE);

export function loop(corners: readonly Vec2[]): string {
  return corners.length > 0 ? `${polyline(corners)}Z` : '';
}

export const worldLoop = (corners: readonly Vec3[]): string => loop(corners.map(onScreen));
export const worldLine = (...points: Vec3[]): string => polyline(points.map(onScreen));

/** A point of a box, by its share of the way along each axis. */
export function within({ min, max }: Box, x: number, y: number, z: number): Vec3 {
  return vec(min.x + x * (max.x - min.x), min.y + y * (max.y - min.y), min.z + z * (max.z - min.z));
}

export function viewAround(boxes: readonly Box[], margin = 6, tile = TILE): Required<View> {
  const corners = boxes.flatMap((box) => outline(box, tile));
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [x, y] = [Math.min(...xs) - margin, Math.min(...ys) - margin];
  return { x, y, width: Math.max(...xs) + margin - x, height: Math.max(...ys) + margin - y };
}

/** Evenly spaced values between two ends, which are left out. */
export function between(low: number, high: number, step: number): number[] {
  return Array.from(
    { length: Math.max(0, Math.ceil((high - low) / step - 1e-6) - 1) },
    (_, index) => low + (index + 1) * step,
  );
}
