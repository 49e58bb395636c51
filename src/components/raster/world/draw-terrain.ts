import { clamp, type Vec2 } from '../../../lib/geometry/index.ts';
import { createRampCache, paletteMap, type Rgb } from '../../../lib/raster/index.ts';
import { createImage, mixDetail, multiplyGains, type GainMap, type NewImage } from '../../../lib/raster/internal.ts';
import { runToEnd } from '../../../lib/run-to-end.ts';
import { CELL, COLUMNS, MAP, TILES, VERTICES } from './mesh.ts';
import { TERRAINS } from './terrains.ts';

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

/** The textures do not depend on the sun, so they are kept, with the terrains that each tile's were mixed from. */
const detail: GainMap = { ...MAP, gains: new Float32Array(MAP.width * MAP.height) };
const mixedFrom: string[] = [];

function updateDetail(land: string, tile: number): void {
  const { weights, at, corners } = TILES[tile];
  const terrains = land[corners[0]] + land[corners[1]] + land[corners[2]];
  if (mixedFrom[tile] === terrains) return;
  mixedFrom[tile] = terrains;
  mixDetail(
    detail,
    weights,
    Array.from(terrains, (terrain) => TERRAINS[Number(terrain)].detail()),
    at,
  );
}

const TILES_A_STEP = 50;

/** The map up to one layer, and the number of different ramps that it took. */
type Drawn = { image: NewImage; ramps: number };

export function drawTerrain(land: string, sun: Vec2, layer: Layer): Drawn {
  return runToEnd(drawingTerrain(land, sun, layer));
}

export function* drawingTerrain(land: string, sun: Vec2, layer: Layer): Generator<void, Drawn> {
  const image = createImage(MAP.width, MAP.height);
  const lights = layer === 'Light' || layer === 'Textures' ? lightLevels(land, sun) : null;
  const terrainAt = (vertex: number): (typeof TERRAINS)[number] => TERRAINS[Number(land[vertex])];
  const used = new Set<unknown>();
  for (const [index, { weights, at, corners }] of TILES.entries()) {
    if (index % TILES_A_STEP === 0) yield;
    const ramps = corners.map((vertex, k) =>
      layer === 'Weights' ? cache.get(PRIMARIES[k]) : cache.get(terrainAt(vertex).color, lights?.[vertex]),
    );
    for (const ramp of ramps) used.add(ramp);
    paletteMap(image, weights, ramps, at);
    if (layer === 'Textures') updateDetail(land, index);
  }
  if (layer === 'Textures') {
    // Another map may have been drawn between two steps.
    for (const index of TILES.keys()) updateDetail(land, index);
    multiplyGains(image, detail);
  }
  return { image, ramps: used.size };
}
