import type { TileMap } from '../../../lib/maps/index.ts';
import type { Pixels } from '../../kit/stage/Bitmap.tsx';
import type { Kind } from '../world/terrain.ts';

type Rgba = readonly [number, number, number, number];

/** Pixels cannot follow the theme, so these are washes over grass that does. */
const COLORS: Record<Kind, Rgba> = {
  grass: [0, 0, 0, 0],
  water: [66, 152, 232, 140],
  bridge: [176, 132, 76, 255],
  fire: [236, 106, 36, 255],
  wall: [120, 123, 136, 255],
  tree: [76, 132, 86, 255],
};
const TAKEN: Rgba = [242, 182, 44, 135];
/** No screen shows more, and a larger image would stall the page while painting. */
const MOST_PIXELS_A_SIDE = 1024;

/**
 * One pixel a tile, for maps too large to draw with care. `taken` is 1 for each tile to tint. It draws over `spent` if
 * that fits, so that a drag needs no fresh memory at each move.
 */
export function mapPixels(map: TileMap, taken?: Uint8Array, spent?: Pixels | null): Pixels {
  const stride = Math.ceil(Math.max(map.width, map.height) / MOST_PIXELS_A_SIDE);
  const [width, height] = [Math.ceil(map.width / stride), Math.ceil(map.height / stride)];
  const shades = map.terrains.flatMap((kind) => {
    const plain = COLORS[kind as Kind];
    return [...plain, ...TAKEN.map((value, channel) => (plain[3] === 0 ? value : (value + 2 * plain[channel]) / 3))];
  });
  const palette = new Uint32Array(Uint8ClampedArray.from(shades).buffer);
  const words =
    spent?.data.length === 4 * width * height ? new Uint32Array(spent.data.buffer) : new Uint32Array(width * height);
  const { tiles } = map;
  for (let y = 0; y < height; y++) {
    for (let x = 0, tile = y * stride * map.width; x < width; x++, tile += stride) {
      words[y * width + x] = palette[2 * tiles[tile] + (taken ? taken[tile] : 0)];
    }
  }
  return { width, height, data: new Uint8ClampedArray(words.buffer) };
}
