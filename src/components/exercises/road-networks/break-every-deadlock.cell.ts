// Cars are numbered from 0. waitsFor[n] is the car that
// car n waits for, or null if it is free to drive. Return
// the fewest cars to tow, so that all the rest can move.
export function carsToTow(
  waitsFor: (number | null)[],
): number[] {
  // This tows every car that is stuck behind a stuck car.
  const towed = [];
  for (let car = 0; car < waitsFor.length; car++) {
    const ahead = waitsFor[car];
    if (ahead !== null && waitsFor[ahead] !== null)
      towed.push(car);
  }
  return towed;
}
