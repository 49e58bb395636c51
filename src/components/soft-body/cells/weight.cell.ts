// How much a point counts. Its
// distance is given in radii.
export function weight(distance: number): number {
  if (distance >= 1) return 0;
  return 1 - distance;
}
