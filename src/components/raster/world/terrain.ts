import { clamp, distance, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRampCache, paletteMap, triangleWeights, type Rgb } from '../../../lib/raster/index.ts';
import { createImage, multiplyDetail, speckAt, type Detail, type NewImage } from '../../../lib/raster/internal.ts';
import type { Three } from './triangle.ts';

export const MAP = { width: 352, height: 210 };
const CELL = { width: 16, height: 14 };
/** Odd rows are set half a cell to the left, and one more column fills the gap. */
const COLUMNS = MAP.width / CELL.width + 2;
const ROWS = MAP.height / CELL.height + 1;

const TEXTURE_SIDE = 64;
function texture(gainAt: (x: number, y: number) => number): Detail {
  const gains = Float32Array.from({ length: TEXTURE_SIDE ** 2 }, (_, at) =>
    gainAt(at % TEXTURE_SIDE, Math.floor(at / TEXTURE_SIDE)),
  );
  return { side: TEXTURE_SIDE, gains };
}

/** Round crowns in staggered rows, each lit from the top left. */
function treetops(x: number, y: number): number {
  const row = y >> 3;
  const across = (x + 4 * row) % TEXTURE_SIDE;
  const [dx, dy] = [(across % 8) - 3 - speckAt(1, across >> 3, row), (y % 8) - 3 - speckAt(2, across >> 3, row)];
  return dx * dx + dy * dy > 14 ? 0.76 : 1.08 - 0.06 * (dx + dy);
}

export const TERRAINS: { name: string; color: Rgb; height: number; detail: Detail }[] = [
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

export const VERTICES: Vec2[] = Array.from({ length: COLUMNS * ROWS }, (_, at) => {
  const row = Math.floor(at / COLUMNS);
  return { x: CELL.width * ((at % COLUMNS) - (row % 2) / 2), y: CELL.height * row };
});

/** The whole mesh has two shapes, so it needs two bitmaps of weights. */
const POINTING_DOWN = triangleWeights(
  CELL,
  { x: 0, y: 0 },
  { x: CELL.width, y: 0 },
  { x: CELL.width / 2, y: CELL.height },
);
const POINTING_UP = triangleWeights(
  CELL,
  { x: 0, y: CELL.height },
  { x: CELL.width, y: CELL.height },
  { x: CELL.width / 2, y: 0 },
);

export const TILES = VERTICES.flatMap(({ x, y }, at) => {
  if (at % COLUMNS === COLUMNS - 1) return [];
  const toApex = Math.floor(at / COLUMNS) % 2 ? 0 : 1;
  return [
    { weights: POINTING_DOWN, at: { x, y }, corners: [at, at + 1, at + COLUMNS + toApex] as Three<number> },
    {
      weights: POINTING_UP,
      at: { x, y: y - CELL.height },
      corners: [at, at + 1, at - COLUMNS + toApex] as Three<number>,
    },
  ].filter(({ at: { y: top } }) => top >= 0 && top < MAP.height);
});

const HILLS = [
  [132, 98, 62, 1],
  [214, 128, 46, 0.62],
  [294, 58, 25, 0.5],
  [62, 150, 26, 0.3],
  [200, 56, 26, 0.24],
];

/** A digit for each vertex, which indexes the terrains. */
export const ISLAND = VERTICES.map((vertex, at) => {
  const height = HILLS.reduce(
    (sum, [x, y, spread, peak]) => sum + peak * Math.exp(-((distance(vertex, { x, y }) / spread) ** 2)),
    0,
  );
  return [0.12, 0.21, 0.42, 0.68, 0.9].filter((level) => height * (0.88 + 0.24 * speckAt(8, at, 0)) > level).length;
}).join('');

export function paintStroke(land: string, terrain: number, from: Vec2, to: Vec2): string {
  const steps = Math.ceil(distance(from, to) / 4) || 1;
  const dabs = Array.from({ length: steps + 1 }, (_, at) => ({
    x: from.x + ((to.x - from.x) * at) / steps,
    y: from.y + ((to.y - from.y) * at) / steps,
  }));
  return VERTICES.map((vertex, at) => (dabs.some((dab) => distance(dab, vertex) < 13) ? terrain : land[at])).join('');
}

/** A level for each vertex. The sun is overhead at the middle of the map, and lower toward its edges. */
function lightLevels(land: string, sun: Vec2): number[] {
  const toSun = [(sun.x - MAP.width / 2) / 150, (sun.y - MAP.height / 2) / 110, 1];
  return VERTICES.map((_, at) => {
    const height = (offset: number): number => TERRAINS[Number(land[at + offset] ?? land[at])].height;
    const right = Math.floor(at / COLUMNS) % 2 ? 0 : 1;
    const rowOf = (offset: number): number => (height(offset + right) + height(offset + right - 1)) / 2;
    const [back, ahead] = [at % COLUMNS ? -1 : 0, (at + 1) % COLUMNS ? 1 : 0];
    const normal = [
      (height(back) - height(ahead)) / (2 * CELL.width),
      (rowOf(-COLUMNS) - rowOf(COLUMNS)) / (2 * CELL.height),
      1,
    ];
    const facing =
      normal.reduce((sum, part, k) => sum + part * toSun[k], 0) / Math.hypot(...normal) / Math.hypot(...toSun);
    return Math.round(clamp(120 + 150 * facing, 100, 255));
  });
}

export const LAYERS = ['Weights', 'Colours', 'Light', 'Textures'] as const;
export type Layer = (typeof LAYERS)[number];
export const MORNING = { x: 36, y: 34 };

const PRIMARIES: Rgb[] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
];
const cache = createRampCache();

/** The map up to one layer, and the number of different ramps that it took. */
export function drawTerrain(land: string, sun: Vec2, layer: Layer): { image: NewImage; ramps: number } {
  const image = createImage(MAP.width, MAP.height);
  const lights = layer === 'Light' || layer === 'Textures' ? lightLevels(land, sun) : null;
  const terrainAt = (vertex: number): (typeof TERRAINS)[number] => TERRAINS[Number(land[vertex])];
  const used = new Set<unknown>();
  for (const { weights, at, corners } of TILES) {
    const ramps = corners.map((vertex, k) =>
      layer === 'Weights' ? cache.get(PRIMARIES[k]) : cache.get(terrainAt(vertex).color, lights?.[vertex]),
    );
    for (const ramp of ramps) used.add(ramp);
    paletteMap(image, weights, ramps, at);
    if (layer === 'Textures')
      multiplyDetail(
        image,
        weights,
        corners.map((vertex) => terrainAt(vertex).detail),
        at,
      );
  }
  return { image, ramps: used.size };
}

export function copyOf(image: NewImage): NewImage {
  return { ...image, data: image.data.slice() };
}
