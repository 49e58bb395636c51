import type { Box } from 'moving-parts/isometric';

// The lowest key is painted first.
// min is the box's far corner,
// and max is its near one.
export function sortKey({ min, max }: Box): number {
  const x = (min.x + max.x) / 2;
  const y = (min.y + max.y) / 2;
  const z = (min.z + max.z) / 2;
  return x + y + z;
}
