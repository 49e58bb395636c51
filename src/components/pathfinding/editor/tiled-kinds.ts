import type { TileMap } from '../../../lib/maps/index.ts';
import { guessKind, type Kind } from '../world/terrain.ts';

const AFTER_GRASS: Kind[] = ['wall', 'water', 'tree', 'bridge'];

const isId = (name: string): boolean => /^\d+$/.test(name);

/** Whether a plain grid came from Tiled. One with a 0 is more likely to mean floor by it, and wall by 1. */
export function holdsTileIds({ terrains }: TileMap): boolean {
  return terrains.filter(isId).length > 1 && !terrains.includes('0');
}

/** A tile id means nothing without its tileset. The commonest is most likely the floor, and the rest need only differ. */
export function kindsByShare({ terrains, tiles }: TileMap): Kind[] {
  const counts = new Uint32Array(terrains.length);
  for (const terrain of tiles) counts[terrain]++;
  const kinds: Kind[] = terrains.map((name) => (isId(name) ? 'grass' : guessKind(name)));
  const [, ...rarer] = [...counts.keys()]
    .filter((terrain) => isId(terrains[terrain]))
    .sort((a, b) => counts[b] - counts[a]);
  for (const [rank, terrain] of rarer.entries()) kinds[terrain] = AFTER_GRASS[rank % AFTER_GRASS.length];
  return kinds;
}
