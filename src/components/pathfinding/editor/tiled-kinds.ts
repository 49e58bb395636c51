import type { TileMap } from '../../../lib/maps/index.ts';
import type { Kind } from '../world/terrain.ts';

const AFTER_GRASS: Kind[] = ['wall', 'water', 'tree', 'bridge'];

/** A tile id means nothing without its tileset. The commonest is most likely the floor, and the rest need only differ. */
export function kindsByShare({ terrains, tiles }: TileMap): Kind[] {
  const counts = new Uint32Array(terrains.length);
  for (const terrain of tiles) counts[terrain]++;
  const kinds: Kind[] = terrains.map(() => 'grass');
  const [, ...rarer] = [...counts.keys()].sort((a, b) => counts[b] - counts[a]);
  for (const [rank, terrain] of rarer.entries()) kinds[terrain] = AFTER_GRASS[rank % AFTER_GRASS.length];
  return kinds;
}
