import type { Vec2 } from '../../../lib/geometry/index.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import type { View } from '../../kit/stage/Stage.tsx';

/** Drawings are in hundredths of a leg, with y down, so that rounded path text stays smooth. */
export const place = ({ x, y }: Vec2): Vec2 => ({ x: 100 * x, y: -100 * y });
export const read = ({ x, y }: Vec2): Vec2 => ({ x: Math.round(10 * x) / 1000 + 0, y: 0 - Math.round(10 * y) / 1000 });
export const pathOf = (points: readonly Vec2[], shift = 0): string =>
  polyline(points.map(({ x, y }) => place({ x: x + shift, y })));

/** From the edges, in leg lengths. */
export function viewOf(left: number, right: number, bottom: number, top: number): Required<View> {
  return {
    x: Math.round(100 * left),
    y: Math.round(-100 * top),
    width: Math.round(100 * (right - left)),
    height: Math.round(100 * (top - bottom)),
  };
}

export const inDegrees = (radians: number): string => `${Math.round((radians * 180) / Math.PI)}°`.replace('-', '−');
