import type { Box } from 'moving-parts/isometric';

// Boxes are painted from the lowest key up.
// min is the far corner, and max the near one.
export function sortKey({ min, max }: Box): number {
  const x = (min.x + max.x) / 2;
  const y = (min.y + max.y) / 2;
  const z = (min.z + max.z) / 2;
  return x + y + z;
}
