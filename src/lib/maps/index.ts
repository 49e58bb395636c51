/**
 * Reads tile maps from letter grids, CSV and Moving AI files.
 *
 * @module moving-parts/maps
 */
export { readGrid } from './read-grid.ts';
export { readMap, type ReadMapOptions } from './read-map.ts';
export type { TileMap } from './tile-map.ts';
