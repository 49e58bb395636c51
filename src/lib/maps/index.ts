/**
 * Reads tile maps from letter grids, CSV, Moving AI and Tiled files, and the site's own.
 *
 * @module moving-parts/maps
 */
export { readGrid } from './read-grid.ts';
export { listLayers, readMap, type ReadMapOptions } from './read-map.ts';
export type { TileMap } from './tile-map.ts';
