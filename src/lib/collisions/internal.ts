export { meetsBox } from './orthogonal-box.ts';
export { backOut, carelessBounce, overlaps, plainGrid } from './naive.ts';
export { edgesOf, pointInPolygon, pointNearPolygon } from './sectors.ts';
export { surfaceNormal } from './marble.ts';
