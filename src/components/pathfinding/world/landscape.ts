import type { TileMap } from '../../../lib/maps/index.ts';
import { landscapeMap } from '../../../lib/map-generators/index.ts';
import { guessKind } from './terrain.ts';

const SEED = 7;

/** The generated country, with its terrains named by kind. */
export function landscape(width: number, height: number): TileMap {
  const map = landscapeMap(width, height, SEED);
  return { ...map, terrains: map.terrains.map(guessKind) };
}
