import { checkInteger, checkNumber, checkObject } from '../checks.ts';
import { lerp, type Vec2 } from '../geometry/index.ts';
import { hashToUnit } from '../random/index.ts';
import { readPoint, tidyEffect, type Effect, type FullEmitter } from './effect.ts';
import { Pool, type Layer } from './pool.ts';

/** A running effect. Unlike the rest of the library it changes in place, so that a frame allocates no particles. */
export type Particles = {
  /** One for each emitter. */
  readonly layers: readonly Layer[];
  /**
   * Runs for `dt` seconds, from 0 to 3,600. Any way of cutting up the same time gives the same particles.
   * If `origin` is given the effect moves there, and births are spread along the way.
   */
  step(dt: number, origin?: Vec2): void;
};

/** Frames that add up to a birth's time in exact arithmetic may fall a hair short in floating point. */
const HAIR = 1e-9;

/** A birth's time, and two numbers that name it whatever the frame rate. */
type OnBirth = (time: number, source: number, number: number) => void;

// #region births
/** The births of a steady stream after `from` and up to `to`. */
function streamBirths(rate: number, from: number, to: number, onBirth: OnBirth): void {
  // Particle n is due at time n / rate, whenever the frames fall.
  const last = Math.floor(to * rate);
  for (let n = Math.floor(from * rate) + 1; n <= last; n++) {
    onBirth(n / rate, 0, n);
  }
}
// #endregion

function eachBirth(
  { rate, bursts, repeat, life }: FullEmitter,
  after: number,
  to: number,
  onBirth: OnBirth,
): void {
  // After a long step, those that would be dead by now are never made.
  const from = Math.max(after, to - life[1] - 2 * HAIR);
  const due = bursts.flatMap(({ time, count }, index) => {
    const waveAt = (moment: number): number =>
      moment < time ? -1 : repeat > 0 ? Math.floor((moment - time) / repeat) : 0;
    const first = waveAt(from) + 1;
    return Array.from({ length: waveAt(to) - first + 1 }, (_, at) => ({
      time: time + (first + at) * repeat,
      count,
      source: index + 1,
      wave: first + at,
    }));
  });
  // In order of time, so that the order of drawing does not depend on the frames either.
  let streamed = from;
  for (const { time, count, source, wave } of due.sort((a, b) => a.time - b.time)) {
    if (rate > 0)
      streamBirths(rate, streamed, (streamed = Math.max(streamed, time + HAIR)), onBirth);
    for (let n = 0; n < count; n++) onBirth(time, source, wave * count + n);
  }
  if (rate > 0) streamBirths(rate, streamed, to, onBirth);
}

/** `clumped` makes each frame's births at its end, to show what goes wrong that way. */
export function createSystem(
  effect: Effect,
  seed: number,
  start: Vec2,
  clumped: boolean,
): Particles {
  const pools = tidyEffect(effect).emitters.map((emitter) => new Pool(emitter));
  const scramble = (value: number): number => (hashToUnit(value) * 2 ** 32) | 0;
  let [now, bornUntil, place] = [0, -HAIR, start];
  return {
    layers: pools,
    step(dt, origin = place) {
      checkNumber('dt', dt, 0, 3600);
      const [before, from] = [now, place];
      place = readPoint('origin', origin);
      now += dt;
      for (const [index, pool] of pools.entries()) {
        pool.advance(now, dt);
        const salt = scramble(scramble(seed) + index);
        eachBirth(pool.emitter, bornUntil, now + HAIR, (time, source, number) => {
          const born = clumped ? now : time;
          const share = dt > 0 ? Math.min(1, Math.max(0, (born - before) / dt)) : 1;
          pool.spawn(
            scramble((scramble(salt + source) + number) | 0),
            lerp(from, place, share),
            born,
            now,
          );
        });
        pool.dress(now);
      }
      bornUntil = now + HAIR;
    },
  };
}

/**
 * Starts an effect, which is copied. All of its memory is set aside now.
 *
 * @param options - `seed` is a 32-bit whole number, and 0 by default. `origin` is where it starts.
 */
export function createParticles(
  effect: Effect,
  options: { seed?: number; origin?: Vec2 } = {},
): Particles {
  checkObject('options', options);
  const { seed = 0, origin = { x: 0, y: 0 } } = options;
  checkInteger('seed', seed, -(2 ** 31), 2 ** 32 - 1);
  return createSystem(effect, seed, readPoint('origin', origin), false);
}
