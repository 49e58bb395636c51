import type { NewImage } from '../../../lib/raster/internal.ts';
import { once } from '../../kit/lazy.ts';
import { paintPixels } from './triangle.ts';

export const OUTLINE = [38, 30, 52];

/** A colour for each part of a plane that points up. `x` is the distance from its middle line. */
function planePart(x: number, y: number): number[] | null {
  if (y < 2 || y > 29) return null;
  if (x < Math.min(3, y - 1, (36 - y) / 5)) {
    if (y < 5) return [214, 58, 62];
    if (y > 8 && y < 13 && x < 2) return y < 11 ? [150, 214, 250] : [58, 122, 196];
    return x < 2 ? [250, 246, 234] : [208, 202, 196];
  }
  const wing = x < 14 && y >= 10 + x / 4 && y < 19 - x / 7;
  const tail = x < 7 && y >= 25 + x / 3;
  if (wing && x > 8 && x < 11) return [250, 246, 234];
  return wing || tail ? (y > 16 && wing ? [196, 78, 46] : [240, 120, 56]) : null;
}

const planeAt = (x: number, y: number): number[] | null => planePart(Math.abs(x - 15.5), y);

export const PLANE = paintPixels(
  { width: 32, height: 32 },
  (x, y) =>
    planeAt(x, y) ?? ((planeAt(x - 1, y) ?? planeAt(x + 1, y) ?? planeAt(x, y - 1) ?? planeAt(x, y + 1)) && OUTLINE),
);

export const PLANE_SHADOW = paintPixels(PLANE, (x, y) => planeAt(x, y) && [10, 20, 40, 80]);

/** Top, right, bottom and left. */
export const EDGE_COLORS = [
  [30, 160, 90],
  [250, 200, 30],
  [50, 110, 240],
  [220, 50, 60],
];

/** A grey check inside a border of one texel, with a colour for each side. */
export function testCard(side: number): NewImage {
  return paintPixels({ width: side, height: side }, (x, y) => {
    const edge = [y === 0, x === side - 1, y === side - 1, x === 0].indexOf(true);
    if (edge >= 0) return EDGE_COLORS[edge];
    if (x < side / 2.5 && y < side / 2.5) return [70, 70, 76];
    return (x + y) % 2 ? [150, 150, 156] : [206, 206, 210];
  });
}

/** A boulder in flat shades, with room for noise to show. */
export const boulder = once(() =>
  paintPixels({ width: 64, height: 64 }, (x, y) => {
    const angle = Math.atan2(y - 31.5, x - 31.5);
    const depth = 28 + 2 * Math.sin(3 * angle) + 1.5 * Math.sin(5 * angle + 1) - Math.hypot(x - 31.5, y - 31.5);
    if (depth < 1.5) return depth < 0 ? null : OUTLINE;
    const crater = Math.min(
      Math.hypot(x - 22, y - 22) - 7,
      Math.hypot(x - 44, y - 38) - 4.5,
      Math.hypot(x - 26, y - 46) - 3,
    );
    return crater < 0 ? [84, 66, 62] : crater < 1.5 ? [160, 134, 112] : depth < 4 ? [104, 84, 74] : [128, 104, 88];
  }),
);
