import type { Rgb } from '../../../lib/raster/index.ts';
import { speckAt, type Detail } from '../../../lib/raster/internal.ts';
import { once } from '../../kit/lazy.ts';

const TEXTURE_SIDE = 64;
function texture(gainAt: (x: number, y: number) => number): () => Detail {
  return once(() => ({
    side: TEXTURE_SIDE,
    gains: new Float32Array(TEXTURE_SIDE ** 2).map((_, at) => gainAt(at % TEXTURE_SIDE, Math.floor(at / TEXTURE_SIDE))),
  }));
}

/** Round crowns in staggered rows, each lit from the top left. */
function treetops(x: number, y: number): number {
  const row = y >> 3;
  const across = (x + 4 * row) % TEXTURE_SIDE;
  const [dx, dy] = [(across % 8) - 3 - speckAt(1, across >> 3, row), (y % 8) - 3 - speckAt(2, across >> 3, row)];
  return dx * dx + dy * dy > 14 ? 0.76 : 1.08 - 0.06 * (dx + dy);
}

export const TERRAINS: { name: string; color: Rgb; height: number; detail: () => Detail }[] = [
  {
    name: 'Sea',
    color: [44, 112, 186],
    height: 0,
    detail: texture((x, y) => (y % 2 && speckAt(3, (x + 3 * y) >> 2, y) < 0.1 ? 1.2 : 1)),
  },
  { name: 'Sand', color: [255, 232, 166], height: 1, detail: texture((x, y) => (speckAt(4, x, y) < 0.14 ? 0.9 : 1)) },
  {
    name: 'Grass',
    color: [142, 204, 86],
    height: 4,
    detail: texture((x, y) => 0.92 + 0.08 * Math.floor(3 * speckAt(5, x, (y + x) >> 1))),
  },
  { name: 'Forest', color: [58, 146, 78], height: 9, detail: texture(treetops) },
  {
    name: 'Rock',
    color: [172, 156, 144],
    height: 19,
    detail: texture((x, y) => 0.86 + 0.13 * Math.floor(3 * speckAt(6, (x + y) >> 2, y >> 1))),
  },
  {
    name: 'Snow',
    color: [255, 255, 255],
    height: 30,
    detail: texture((x, y) => (speckAt(7, x >> 1, y) < 0.06 ? 0.93 : 1.04)),
  },
];
