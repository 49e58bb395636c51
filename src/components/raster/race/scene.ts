// What all four renderers draw.
import { hashToUnit } from '../../../lib/random/index.ts';
import type { Rgb } from '../../../lib/raster/index.ts';
import { createImage, drawSquare, type NewImage, type Square } from '../../../lib/raster/internal.ts';
import { OUTLINE } from '../world/sprites.ts';
import { copyOf, hueColor, paintPixels } from '../world/triangle.ts';

export type Looks = { rotation: boolean; outlines: boolean; animation: boolean };
export type Mover = Square & { cell: number };

export const ARENA = { width: 640, height: 300 };
export const SIDE = 14;
export const COUNTS = [400, 600, 800, 1000];

export const METHODS = [
  { name: 'DOM elements', color: 'red' },
  { name: 'Canvas paths', color: 'teal' },
  { name: 'Canvas images', color: 'blue' },
  { name: 'WebGL batch', color: 'violet' },
] as const;
export type Method = (typeof METHODS)[number]['name'];

const HUES = [5, 40, 165, 210, 265];
/** Animation steps each square through these shades. */
const SHADES = [70, 100, 130, 100];
export const CELL_COLORS: Rgb[] = HUES.flatMap((hue) => SHADES.map((least) => hueColor(hue, least, 225)));

/** Every picture of a square, side by side in one image. */
export function createAtlas(outlines: boolean): NewImage {
  const onEdge = (along: number): boolean => along === 0 || along === SIDE - 1;
  return paintPixels({ width: SIDE * CELL_COLORS.length, height: SIDE }, (x, y) =>
    outlines && (onEdge(x % SIDE) || onEdge(y)) ? OUTLINE : CELL_COLORS[Math.floor(x / SIDE)],
  );
}

export function moversAt(frame: number, count: number, looks: Looks): Mover[] {
  return Array.from({ length: count }, (_, index) => {
    const own = (which: number): number => hashToUnit(8 * index + which + 1);
    const bounce = (which: number, length: number): number => {
      const travelled = 2 * own(which) + (frame * (0.3 + own(which + 1))) / length;
      return 10 + (length - 20) * Math.abs((travelled % 2) - 1);
    };
    const shade = looks.animation ? Math.floor(frame / 8 + 4 * own(4)) % SHADES.length : 0;
    const cell = (index % HUES.length) * SHADES.length + shade;
    return {
      center: { x: bounce(0, ARENA.width), y: bounce(2, ARENA.height) },
      side: SIDE,
      angle: looks.rotation ? 6 * own(5) + 0.1 * (own(6) - 0.5) * frame : 0,
      cell,
      from: { x: cell / CELL_COLORS.length, y: 0 },
      to: { x: (cell + 1) / CELL_COLORS.length, y: 1 },
    };
  });
}

/** The first frame, by our own rasteriser, to show while nothing is being timed. Each count adds to the one before. */
export function createPreviews(looks: Looks): (count: number) => NewImage {
  const atlas = createAtlas(looks.outlines);
  const drawn = new Map([[0, createImage(ARENA.width, ARENA.height)]]);
  return function previewOf(count): NewImage {
    const known = drawn.get(count);
    if (known) return known;
    const fewer = COUNTS.findLast((other) => other < count) ?? 0;
    const image = copyOf(previewOf(fewer));
    for (const mover of moversAt(0, count, looks).slice(fewer)) drawSquare(image, atlas, mover);
    drawn.set(count, image);
    return image;
  };
}
