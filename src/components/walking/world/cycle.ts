import { distance, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Pose } from '../../../lib/walking/index.ts';

type Span = { from: number; to: number };

export type Cycle = {
  /** The near ankle through one cycle, with x from the hip. */
  path: Vec2[];
  /** Its speed over the ground between those points, in multiples of the body's. */
  speeds: number[];
  /** How far the point of contact travels while it is down. */
  slide: number;
  /** The spans of the cycle, from 0 to 1, for which each foot is down. */
  footfalls: Span[][];
  /** The body's travel. */
  length: number;
};

function footfallsOf(poses: readonly Pose[], leg: number): Span[] {
  const spans: Span[] = [];
  const samples = poses.length - 1;
  for (const [at, { legs }] of poses.entries()) {
    if (!legs[leg].contact) continue;
    if (poses[at - 1]?.legs[leg].contact) spans[spans.length - 1].to = at / samples;
    else spans.push({ from: at / samples, to: at / samples });
  }
  return spans;
}

export function measureCycle(poseAt: (phase: number) => Pose, samples = 200): Cycle {
  const poses = Array.from({ length: samples + 1 }, (_, at) => poseAt(at / samples));
  const length = poses[samples].hip.x - poses[0].hip.x;
  const moves = poses.slice(1).map(({ legs }, at) => ({ from: poses[at].legs[0], to: legs[0] }));
  return {
    path: poses.map(({ hip, legs: [{ ankle }] }) => ({ x: ankle.x - hip.x, y: ankle.y })),
    speeds: moves.map(({ from, to }) => (samples * distance(from.ankle, to.ankle)) / length),
    slide: moves.reduce(
      (sum, { from, to }) => sum + (from.contact && to.contact ? distance(from[to.contact], to[to.contact]) : 0),
      0,
    ),
    footfalls: [0, 1].map((leg) => footfallsOf(poses, leg)),
    length,
  };
}
