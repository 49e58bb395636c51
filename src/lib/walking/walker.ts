import {
  checkFunction,
  checkNumber,
  checkObject,
  isArray,
  refuse,
  secondsToRun,
} from '../checks.ts';
import { GAITS, readGait, sameGait, type Gait } from './gait.ts';
import { atEffort, planStep, standAt } from './planner.ts';
import type { Pose } from './pose.ts';
import { gaitAt, PLANNING_TIME, poseAt, type Stride } from './stride.ts';

/** Where a walker is in its steps. It is plain data, to be copied or saved. */
export type WalkerState = {
  /** The x of the farthest footprint that it has planned. Told to stop now, it stops there, or a short step farther after a leap. */
  ahead: number;
  /** True once it stands still. Until it is told otherwise, nothing more will change. */
  resting: boolean;
  /** Its footprints and its place among them. The shape of this may change between releases. */
  stride: unknown;
};

/** A stick figure on one ground. It holds no state, so any number of figures can share it. */
export type Walker = {
  /** Standing at x, facing right. */
  start(x: number, gait?: Gait): WalkerState;
  /**
   * The state `dt` seconds later, and 60 at most. `speed` is a share of the gait's own, from −1 (left)
   * to 1 (right). The order is read once a step, when the next footprint is chosen.
   */
  step(state: WalkerState, order: { speed: number; gait?: Gait }, dt: number): WalkerState;
  /** Every joint, to draw. */
  pose(state: WalkerState): Pose;
};

/** Farther out, a position has too few digits left for a foot to hold still. */
const FARTHEST = 1e6;
const LONGEST_STEP = 60;
const LONGEST_TICK = 1 / 120;

function strideOf(state: WalkerState): Stride {
  checkObject('state', state);
  const stride = state.stride as Stride | undefined;
  if (!stride || !isArray(stride.plants) || stride.plants.length !== 4)
    refuse('state', 'what start or step returned', state);
  checkNumber('state.stride.time', stride.time, PLANNING_TIME, 1 + PLANNING_TIME);
  return stride;
}

function isStill({ plants }: Stride): boolean {
  return plants.every(
    ({ gait, aim }) =>
      gait.step === 0 && aim === plants[0].aim && sameGait(gait, plants[0].gait),
  );
}

const stateOf = (stride: Stride): WalkerState => ({
  ahead: stride.plants[3].aim,
  resting: isStill(stride),
  stride,
});

/**
 * Prepares a figure whose legs are 1 long, in a world whose y points up. A planted foot neither
 * slides nor sinks. Slopes should stay under 45°, and stairs be at least 0.4 deep and under 0.4 high.
 *
 * @param ground - The height of the ground at x. The default is flat, at 0.
 */
export function createWalker(ground: (x: number) => number = () => 0): Walker {
  checkFunction('ground', ground);
  function heightAt(x: number): number {
    const y = ground(x);
    checkNumber('The height of the ground', y, -FARTHEST, FARTHEST);
    return y;
  }

  return {
    start(x, gait = GAITS.walk) {
      checkNumber('x', x, -FARTHEST, FARTHEST);
      const plants = [1, 0, 1, 0].map((leg) =>
        standAt(heightAt, x, 1, leg, readGait('gait', gait)),
      );
      return stateOf({ plants, time: PLANNING_TIME, leg: 0 });
    },
    step(state, order, seconds) {
      let { plants, time, leg } = strideOf(state);
      checkObject('order', order);
      checkNumber('order.speed', order.speed, -1, 1);
      const dt = secondsToRun(seconds, LONGEST_STEP);
      const gait = readGait('order.gait', order.gait ?? GAITS.walk);
      const speed = gait.step > 0 ? order.speed : 0;
      if (isStill({ plants, time, leg })) {
        if (speed === 0 && sameGait(plants[0].gait, atEffort(gait, 0)))
          return stateOf({ plants, time, leg });
        // Nothing is moving, so it need not wait for its turn to plan.
        time = 1 + PLANNING_TIME;
      }

      const ticks = Math.ceil(dt / LONGEST_TICK);
      for (let tick = 0; tick < ticks; tick++) {
        time += (gaitAt({ plants, time, leg }).cadence * dt) / ticks;
        if (time < 1 + PLANNING_TIME) continue;
        leg = 1 - leg;
        time = Math.max(PLANNING_TIME, time - 1);
        plants = [
          ...plants.slice(1),
          planStep(heightAt, plants[2], plants[3], leg, gait, speed),
        ];
      }
      return stateOf({ plants, time, leg });
    },
    pose: (state) => poseAt(strideOf(state)),
  };
}
