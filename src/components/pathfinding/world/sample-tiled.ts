import { drawMap, terrainAt } from '../../../lib/maps/internal.ts';
import { VILLAGE } from './game-scenes.ts';
import { isSolid, KINDS, type Kind } from './terrain.ts';

const { width, height } = VILLAGE;
const idOf = (kind: string): string => String(1 + KINDS.indexOf(kind as Kind));

/** The village as Tiled would number it. Its terrains come in the same order. */
export const GROUND_LAYER = drawMap(width, height, (x, y) => idOf(terrainAt(VILLAGE, { x, y })));

/** A TMX file of the village, with its ground in one layer and what is solid in another. */
export function sampleTiledFile(): File {
  const layer = (name: string, id: (kind: string) => string): string =>
    `<layer name="${name}" width="${width}" height="${height}"><data encoding="csv">` +
    `${Array.from(VILLAGE.tiles, (terrain) => id(VILLAGE.terrains[terrain])).join()}</data></layer>`;
  const layers = layer('Ground', idOf) + layer('Collision', (kind) => (isSolid(kind) ? '9' : '0'));
  return new File([`<map orientation="orthogonal" width="${width}" height="${height}">${layers}</map>`], 'village.tmx');
}
