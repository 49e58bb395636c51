/** Gives numbers from 0 up to, but not including, 1. */
export type Random = () => number;

/** Scrambles a 32-bit integer into a fraction, so that near inputs give unrelated outputs. */
export function hashToUnit(value: number): number {
  // The multipliers are those of MurmurHash3's finaliser.
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
}

/** The same seed gives the same sequence on every machine. */
export function createRandom(seed: number): Random {
  let counter = Math.imul(seed, 0x2545f491);
  return () => hashToUnit((counter = (counter + 0x9e3779b9) | 0));
}

export function randomBelow(random: Random, count: number): number {
  return Math.floor(random() * count);
}
