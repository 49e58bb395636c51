import type { TileMap } from '../../../lib/maps/index.ts';
import type { Pixels } from '../../kit/stage/Bitmap.tsx';
import type { Kind } from '../world/terrain.ts';

type Rgb = readonly [number, number, number];

/** The light theme's colours. The dark theme dims the whole canvas. */
const COLORS: Record<Kind, Rgb> = {
  grass: [223, 234, 203],
  water: [140, 192, 228],
  bridge: [190, 145, 88],
  fire: [236, 106, 36],
  wall: [98, 100, 112],
  tree: [80, 130, 84],
};
const TAKEN: Rgb = [240, 185, 50];
const TAKEN_OPACITY = 0.6;
/** No screen shows more, and a larger image would stall the page while painting. */
const MOST_PIXELS_A_SIDE = 1024;

/** One pixel a tile, for maps too large to draw with care. `taken` is 1 for each tile to tint. */
export function mapPixels(map: TileMap, taken?: Uint8Array): Pixels {
  const stride = Math.ceil(Math.max(map.width, map.height) / MOST_PIXELS_A_SIDE);
  const [width, height] = [Math.ceil(map.width / stride), Math.ceil(map.height / stride)];
  const shades = map.terrains.flatMap((kind) => {
    const plain = COLORS[kind as Kind];
    return [...plain, 255, ...plain.map((value, channel) => value + (TAKEN[channel] - value) * TAKEN_OPACITY), 255];
  });
  const palette = new Uint32Array(Uint8ClampedArray.from(shades).buffer);
  const words = new Uint32Array(width * height);
  for (let y = 0; y < height; y++) {
    for (let x = 0, tile = y * stride * map.width; x < width; x++, tile += stride) {
      words[y * width + x] = palette[2 * map.tiles[tile] + (taken ? taken[tile] : 0)];
    }
  }
  return { width, height, data: new Uint8ClampedArray(words.buffer) };
}
