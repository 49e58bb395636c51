// How much a point counts, by how far it is
// from where the curve is being worked out.
// The distance is in radii, from 0 upward.
export function weight(distance: number): number {
  if (distance >= 1) return 0;
  return 1 - distance;
}
