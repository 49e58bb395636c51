import type { Effect } from '../../../lib/particles/index.ts';
import { tidyEffect, type FullEmitter } from '../../../lib/particles/internal.ts';
import { STILL_AT } from './effects.ts';

/** The empty sky between two showings of a single burst, in seconds. */
const BREATH = 0.5;
/** A burst looks its best this far through its particles' shortest life. */
const PRIME = 0.35;
/** The most that the library takes as a time, in seconds. */
const HOUR = 3600;

export type Preview = {
  /** The effect, with its single bursts made to come again. */
  effect: Effect;
  /** The seconds between those, or null if it has none. */
  replay: number | null;
  /** The age for a still: its streams are in full swing, and as many of its emitters as can be are in the air. */
  age: number;
};

const isSingle = ({ bursts, repeat }: FullEmitter): boolean => repeat === 0 && bursts.some(({ count }) => count > 0);

function isBursting({ bursts, repeat, life }: FullEmitter, age: number): boolean {
  return bursts.some(({ time, count }) => count > 0 && age > time && (age - time) % repeat < 2 * PRIME * life[0]);
}

/** How a figure shows an effect, so that no part of it is over before the reader looks. */
export function previewOf(effect: Effect): Preview {
  const given = tidyEffect(effect).emitters;
  const singles = given.filter(isSingle);
  const starts = singles.flatMap(({ bursts }) => bursts.map(({ time }) => time));
  const ends = singles.flatMap(({ bursts, life }) => bursts.map(({ time }) => time + life[1]));
  const replay = singles.length > 0 ? Math.min(HOUR, Math.max(...ends) - Math.min(...starts) + BREATH) : null;
  const emitters = given.map((emitter) => (isSingle(emitter) ? { ...emitter, repeat: replay! } : emitter));

  const primes = emitters.flatMap(({ bursts, repeat, life }) =>
    bursts.map(({ time }) => time + repeat * Math.max(0, Math.ceil((STILL_AT - time) / repeat)) + PRIME * life[0]),
  );
  const showing = (age: number): number => emitters.filter((emitter) => isBursting(emitter, age)).length;
  // Of two equals the later wins, since its particles have spread out.
  const age = primes
    .toSorted((a, b) => b - a)
    .reduce((best, prime) => (showing(prime) > showing(best) ? prime : best), STILL_AT);
  return { effect: { emitters }, replay, age: Math.min(HOUR, age) };
}
