import { distance, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Pose } from '../../../lib/walking/index.ts';

const SAMPLES = 200;

export type Cycle = {
  /** The near ankle through one cycle, with x from the hip. */
  path: Vec2[];
  /** Its speed over the ground between those points, in multiples of the body's. */
  speeds: number[];
  /** How far the point of contact travels while it is down. */
  slide: number;
  /** The body's travel. */
  length: number;
};

export function measureCycle(poseAt: (phase: number) => Pose): Cycle {
  const poses = Array.from({ length: SAMPLES + 1 }, (_, at) => poseAt(at / SAMPLES));
  const length = poses[SAMPLES].hip.x - poses[0].hip.x;
  const moves = poses.slice(1).map(({ legs }, at) => ({ from: poses[at].legs[0], to: legs[0] }));
  return {
    path: poses.map(({ hip, legs: [{ ankle }] }) => ({ x: ankle.x - hip.x, y: ankle.y })),
    speeds: moves.map(({ from, to }) => (SAMPLES * distance(from.ankle, to.ankle)) / length),
    slide: moves.reduce(
      (sum, { from, to }) => sum + (from.contact && to.contact ? distance(from[to.contact], to[to.contact]) : 0),
      0,
    ),
    length,
  };
}
