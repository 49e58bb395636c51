import { distance, lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import { speckAt } from '../../../lib/raster/internal.ts';
import { VERTICES } from './mesh.ts';

/** Each is x, y, spread and height. The negative ones are bays. */
const HILLS = [
  [132, 98, 62, 1],
  [214, 128, 46, 0.62],
  [294, 58, 25, 0.5],
  [62, 150, 26, 0.3],
  [200, 56, 26, 0.24],
  [150, 172, 26, -0.34],
  [70, 52, 22, -0.2],
];

/** A digit for each vertex, which indexes the terrains. */
export const ISLAND = VERTICES.map((vertex, at) => {
  const height = HILLS.reduce(
    (sum, [x, y, spread, peak]) => sum + peak * Math.exp(-((vertex.x - x) ** 2 + (vertex.y - y) ** 2) / spread ** 2),
    0,
  );
  return [0.12, 0.21, 0.42, 0.68, 0.9].filter((level) => height * (0.88 + 0.24 * speckAt(8, at, 0)) > level).length;
}).join('');

export function paintStroke(land: string, terrain: number, from: Vec2, to: Vec2): string {
  const steps = Math.ceil(distance(from, to) / 4) || 1;
  const dabs = Array.from({ length: steps + 1 }, (_, at) => lerp(from, to, at / steps));
  return VERTICES.map((vertex, at) => (dabs.some((dab) => distance(dab, vertex) < 13) ? terrain : land[at])).join('');
}
