import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createWalker, type Pose, type WalkerState } from '../../../lib/walking/index.ts';
import { poseAt, type Stride } from '../../../lib/walking/internal.ts';
import { stairsOf } from './grounds.ts';

const FRAMES = 100;
const SECONDS_A_FRAME = 1 / 30;
const ONWARD = { speed: 1 };

export type Descent = {
  ground: (x: number) => number;
  hips: Vec2[];
  /** The pose at a share of the way, which may be between two frames. */
  poseAfter: (share: number) => Pose;
};

/** A walk down three stairs. */
export function descend(fall: number, dropsPelvis: boolean): Descent {
  const ground = stairsOf(-fall, 3);
  const walker = createWalker(ground);
  const poseOf = ({ stride }: WalkerState): Pose => poseAt(stride as Stride, dropsPelvis);
  const states = [walker.step(walker.start(-0.9), ONWARD, SECONDS_A_FRAME / 2)];
  while (states.length <= FRAMES) states.push(walker.step(states[states.length - 1], ONWARD, SECONDS_A_FRAME));
  return {
    ground,
    hips: states.map((state) => poseOf(state).hip),
    poseAfter(share) {
      const frame = Math.floor(share * FRAMES);
      return poseOf(walker.step(states[frame], ONWARD, (share * FRAMES - frame) * SECONDS_A_FRAME));
    },
  };
}
