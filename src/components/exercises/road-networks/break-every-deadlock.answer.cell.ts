export function carsToTow(
  waitsFor: (number | null)[],
): number[] {
  const towed = [];
  // For each car, the start of the walk that first met it.
  const metBy = new Map<number, number>();
  for (let start = 0; start < waitsFor.length; start++) {
    let car: number | null = start;
    while (car !== null && !metBy.has(car)) {
      metBy.set(car, start);
      car = waitsFor[car];
    }
    // Only a walk that meets itself has found a new cycle.
    if (car !== null && metBy.get(car) === start)
      towed.push(car);
  }
  return towed;
}
