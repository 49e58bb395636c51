import { checkNumber, checkObject } from '../checks.ts';
import { clamp } from '../geometry/index.ts';

/** A way of moving. Lengths are in leg lengths, and any mix of two gaits is a gait. */
export type Gait = {
  /** The length of a step at full speed, from 0 to 2.4. */
  step: number;
  /** Steps a second, from 0.2 to 8. */
  cadence: number;
  /** The share of its cycle that a foot spends on the ground, from 0.2 to 0.7. Below 0.5 both leave it at once. */
  duty: number;
  /** The hip above the ground, from 0.5 to 1.1. It sinks below this if a leg could not reach. */
  height: number;
  /** How far the hip rises between steps, from −0.2 to 1. A walk dips there. */
  bounce: number;
  /** How high a swinging foot is raised, from 0 to 0.8. */
  lift: number;
  /** The foot's pitch as it lands, from −1 to 1. Positive is heel first. */
  landing: number;
  /** How far it rolls over its toe before it leaves, from 0 to 1.3. */
  pushOff: number;
  /** The trunk's lean forward, from −1 to 1. */
  lean: number;
  /** How far a hand swings for each length that its foot does, from 0 to 1.5. */
  armSwing: number;
  /** How far the hands are raised, from 0 (hanging) to 1 (at the chest). */
  guard: number;
};

const RANGES: Record<keyof Gait, readonly [number, number]> = {
  step: [0, 2.4],
  cadence: [0.2, 8],
  duty: [0.2, 0.7],
  height: [0.5, 1.1],
  bounce: [-0.2, 1],
  lift: [0, 0.8],
  landing: [-1, 1],
  pushOff: [0, 1.3],
  lean: [-1, 1],
  armSwing: [0, 1.5],
  guard: [0, 1],
};
const FIELDS = Object.keys(RANGES) as (keyof Gait)[];

/** Four gaits to use or to start from. `jump` is a leap from one foot to the other: ask for it for one step. */
export const GAITS: Readonly<Record<'walk' | 'run' | 'sneak' | 'jump', Readonly<Gait>>> = {
  walk: {
    step: 0.74,
    cadence: 1.8,
    duty: 0.6,
    height: 1.055,
    bounce: -0.035,
    lift: 0.045,
    landing: 0.35,
    pushOff: 0.9,
    lean: 0.05,
    armSwing: 0.6,
    guard: 0.05,
  },
  run: {
    step: 1.3,
    cadence: 2.8,
    duty: 0.3,
    height: 0.94,
    bounce: 0.08,
    lift: 0.36,
    landing: 0.1,
    pushOff: 0.9,
    lean: 0.24,
    armSwing: 0.62,
    guard: 0.7,
  },
  sneak: {
    step: 0.66,
    cadence: 1.1,
    duty: 0.66,
    height: 0.76,
    bounce: -0.03,
    lift: 0.2,
    landing: -0.5,
    pushOff: 0.7,
    lean: 0.5,
    armSwing: 0.2,
    guard: 0.85,
  },
  jump: {
    step: 2.1,
    cadence: 1.5,
    duty: 0.22,
    height: 0.86,
    bounce: 0.75,
    lift: 0.2,
    landing: -0.2,
    pushOff: 1,
    lean: 0.2,
    armSwing: 0.75,
    guard: 0.8,
  },
};

/** A checked copy. */
export function readGait(name: string, gait: Gait): Gait {
  checkObject(name, gait);
  for (const field of FIELDS) checkNumber(`${name}.${field}`, gait[field], ...RANGES[field]);
  return mixGaits(gait, gait, 0);
}

/**
 * A gait between two others, such as a jog between a walk and a run.
 *
 * @param share - From 0, which gives `from`, to 1, which gives `to`.
 */
export function blendGaits(from: Gait, to: Gait, share: number): Gait {
  checkNumber('share', share, 0, 1);
  const gait = mixGaits(readGait('from', from), readGait('to', to), share);
  // Rounding could take a field a hair past the end of its range.
  for (const field of FIELDS) gait[field] = clamp(gait[field], ...RANGES[field]);
  return gait;
}

export function mixGaits(from: Gait, to: Gait, share: number): Gait {
  const mix = (a: number, b: number): number => a + (b - a) * share;
  // Every pose blends a gait, so the fields are written out and not looked up by name.
  return {
    step: mix(from.step, to.step),
    cadence: mix(from.cadence, to.cadence),
    duty: mix(from.duty, to.duty),
    height: mix(from.height, to.height),
    bounce: mix(from.bounce, to.bounce),
    lift: mix(from.lift, to.lift),
    landing: mix(from.landing, to.landing),
    pushOff: mix(from.pushOff, to.pushOff),
    lean: mix(from.lean, to.lean),
    armSwing: mix(from.armSwing, to.armSwing),
    guard: mix(from.guard, to.guard),
  };
}

export function sameGait(a: Gait, b: Gait): boolean {
  return FIELDS.every((field) => a[field] === b[field]);
}
