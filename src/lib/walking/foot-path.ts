// One foot's way from one footprint to its next. Time is counted in steps, from the middle of a stance.
import type { Vec2 } from '../geometry/index.ts';
import { pivot, type Foot, type Footprint } from './foot.ts';
import type { Gait } from './gait.ts';

/** A footprint, and the step that arrives at it. */
export type Plant = Footprint & {
  /** Already scaled to the step's speed. Its `duty` is how long both ends of the step are on the ground. */
  gait: Gait;
  /** Where the body passes over the ground here. */
  body: Vec2;
  /** Where the foot would have gone on smooth ground. */
  aim: number;
  /** How much higher the foot must swing to get here, over what is in the way. */
  clearance: number;
};

/** The shares of the two halves of a stance that are spent rolling. */
const ROLLING_DOWN = 0.45;
const ROLLING_UP = 0.7;

export const smoothStep = (t: number): number => t * t * (3 - 2 * t);

/** A foot on `plant`. `next` is the other foot's next one, whose step this foot pushes off for. */
export function standing(plant: Plant, next: Plant, time: number): Foot {
  const [{ duty }, roll, rolling] =
    time < 0
      ? [plant.gait, plant.gait.landing, ROLLING_DOWN]
      : [next.gait, -next.gait.pushOff, ROLLING_UP];
  const share = Math.max(0, (Math.abs(time) / duty - 1) / rolling + 1);
  return pivot(plant, roll * share * share);
}

// #region spline
/** A cubic from a to b as t runs from 0 to 1, which leaves and arrives at the given rates. */
function hermite(a: number, aRate: number, b: number, bRate: number, t: number): number {
  const rest = 1 - t;
  return a + (b - a) * smoothStep(t) + aRate * t * rest * rest - bRate * t * t * rest;
}
// #endregion

const INSTANT = 1e-5;

/** A foot in the air between `from` and `to`, while the other stands on `between`. */
export function swinging(from: Plant, between: Plant, to: Plant, time: number): Foot {
  const [leaves, lands] = [between.gait.duty, -to.gait.duty];
  const length = 2 + lands - leaves;
  const t = (time - leaves) / length;
  const [before, start, after] = [-INSTANT, 0, INSTANT].map((shift) =>
    standing(from, between, leaves + shift),
  );
  const [nearly, end, past] = [-INSTANT, 0, INSTANT].map((shift) =>
    standing(to, to, lands + shift),
  );
  const joined = (read: (foot: Foot) => number): number =>
    hermite(
      read(start),
      (length * (read(after) - read(before))) / (2 * INSTANT),
      read(end),
      (length * (read(past) - read(nearly))) / (2 * INSTANT),
      t,
    );

  // A foot is lifted early, as a runner's heel is, and less for a short step.
  const stretch = Math.min(1, Math.abs(to.place.x - from.place.x) / 0.6);
  const lift = (stretch * (between.gait.lift + to.gait.lift)) / 2;
  const raised = lift * 28.9 * t ** 2 * (1 - t) ** 3;
  return {
    ankle: {
      x: joined(({ ankle }) => ankle.x),
      y: joined(({ ankle }) => ankle.y) + raised + to.clearance * plateau(t),
    },
    // A raised foot hangs, toe down.
    pitch: joined(({ pitch }) => pitch) - 1.2 * raised,
    facing: from.facing + (to.facing - from.facing) * smoothStep(t),
  };
}

/** Rises smoothly but quickly from 0 to 1, stays, and falls again. */
export function plateau(t: number): number {
  return 1 - (1 - 16 * (t * (1 - t)) ** 2) ** 4;
}
