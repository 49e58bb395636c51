import { createWalker, type Pose } from '../../../lib/walking/index.ts';
import { poseAt, type Stride } from '../../../lib/walking/internal.ts';
import { stairsOf } from './grounds.ts';

const FRAMES = 200;

/** A walk down three stairs, at 60 frames a second. */
export function descend(fall: number, dropsPelvis: boolean): { ground: (x: number) => number; poses: Pose[] } {
  const ground = stairsOf(-fall, 3);
  const walker = createWalker(ground);
  const poses: Pose[] = [];
  for (let state = walker.start(-0.9); poses.length <= FRAMES;) {
    state = walker.step(state, { speed: 1 }, 1 / 60);
    poses.push(poseAt(state.stride as Stride, dropsPelvis));
  }
  return { ground, poses };
}
