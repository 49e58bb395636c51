import type { Vec2 } from '../geometry/index.ts';
import { evaluate, isPoint, type Bezier } from './bezier.ts';
import {
  directionAt,
  motionOf,
  speedAt,
  stationsOf,
  turnRateAt,
  type Motion,
} from './motion.ts';
import { findRoot } from './roots.ts';

/** The exact offset of one leg of a curve: of all of it, unless its tangent reverses. */
export type TrueOffset = {
  motion: Motion;
  distance: number;
  leg: number;
  from: number;
  to: number;
};

export type Sample = Vec2 & {
  t: number;
  /** The curve's own unit tangent. */
  dx: number;
  dy: number;
  /** How fast the offset moves along that tangent. Below zero it runs backward. */
  pace: number;
};

/** A pace this small beside the curve's size is a cusp that has been found already. */
const STILL = 1e-11;

export function legsOf(motion: Motion, distance: number): TrueOffset[] {
  const ends = [0, ...motion.reversals, 1];
  return ends.slice(1).map((to, leg) => ({ motion, distance, leg, from: ends[leg], to }));
}

/** This is speed × (1 − distance × curvature), in a form that holds where the speed is zero. */
function paceAt({ motion, distance }: TrueOffset, t: number): number {
  return speedAt(motion, t) - distance * turnRateAt(motion, t);
}

export function sampleAt(offset: TrueOffset, t: number): Sample {
  const { motion, distance, leg } = offset;
  const { x, y } = evaluate(motion.curve, t);
  const { x: dx, y: dy } = directionAt(motion, t, leg);
  return { x: x - distance * dy, y: y + distance * dx, t, dx, dy, pace: paceAt(offset, t) };
}

export function samplesOf(
  offset: TrueOffset,
  from: number,
  to: number,
  steps: number,
): Sample[] {
  return stationsOf(offset.motion, from, to, steps).map((t) => sampleAt(offset, t));
}

/** The values of t at which the offset stops and turns back, wherever two samples lie either side of one. */
export function cuspsAmong(offset: TrueOffset, samples: readonly Sample[]): number[] {
  const still = STILL * offset.motion.size;
  const cusps = [];
  let last: Sample | undefined;
  for (const sample of samples) {
    if (Math.abs(sample.pace) <= still) continue;
    if (last && last.pace < 0 !== sample.pace < 0) {
      const cusp = findRoot((t) => paceAt(offset, t), last.t, sample.t);
      if (cusp > samples[0].t && cusp < samples[samples.length - 1].t) cusps.push(cusp);
    }
    last = sample;
  }
  return cusps;
}

/** Points of the true offset in order. They are closer together where it swings. */
export function traceOffset(curve: Bezier, distance: number, steps: number): Sample[] {
  if (isPoint(curve)) return [];
  return legsOf(motionOf(curve), distance).flatMap((leg) =>
    samplesOf(leg, leg.from, leg.to, Math.ceil(steps * (leg.to - leg.from))),
  );
}

/** The values of t at which the offset turns back on itself. */
export function offsetCusps(curve: Bezier, distance: number): number[] {
  if (isPoint(curve)) return [];
  return legsOf(motionOf(curve), distance).flatMap((leg) =>
    cuspsAmong(leg, samplesOf(leg, leg.from, leg.to, 64)),
  );
}
