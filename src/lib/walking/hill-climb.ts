// Posing a leg by its angles, and the post's first way to find them.
import type { Vec2 } from '../geometry/index.ts';

export type Bones = { upper: number; lower: number };
/** The hip's angle is from straight down, toward +x. The knee's is how far it folds back from straight. */
export type Angles = { hip: number; knee: number };

// #region forward
/** With the hip at the origin, and y up. */
export function forwardKinematics(bones: Bones, angles: Angles): { joint: Vec2; end: Vec2 } {
  const shin = angles.hip - angles.knee;
  const joint = {
    x: bones.upper * Math.sin(angles.hip),
    y: -bones.upper * Math.cos(angles.hip),
  };
  const end = {
    x: joint.x + bones.lower * Math.sin(shin),
    y: joint.y - bones.lower * Math.cos(shin),
  };
  return { joint, end };
}
// #endregion

export function missOf(bones: Bones, angles: Angles, target: Vec2): number {
  const { end } = forwardKinematics(bones, angles);
  return Math.sqrt((end.x - target.x) ** 2 + (end.y - target.y) ** 2);
}

export type Climb = { angles: Angles; miss: number; tries: number };

const NUDGES = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];
const FIRST_NUDGE = 0.25;
/** It stops once it misses by this share of the limb, or its nudges are this small. */
const CLOSE_ENOUGH = 1e-3;
const SMALLEST_NUDGE = 1e-4;

/** Nudges each angle both ways and keeps the best. When none helps, it halves the nudge. It yields each improvement. */
export function* hillClimbSteps(
  bones: Bones,
  target: Vec2,
  from: Angles,
): Generator<Climb, void, void> {
  let best: Climb = { angles: from, miss: missOf(bones, from, target), tries: 1 };
  yield best;
  const goodEnough = CLOSE_ENOUGH * (bones.upper + bones.lower);
  for (let nudge = FIRST_NUDGE, tries = 1; best.miss > goodEnough && nudge > SMALLEST_NUDGE;) {
    const before = best;
    tries += NUDGES.length;
    for (const [hip, knee] of NUDGES) {
      const angles = {
        hip: before.angles.hip + hip * nudge,
        knee: before.angles.knee + knee * nudge,
      };
      const miss = missOf(bones, angles, target);
      if (miss < best.miss) best = { angles, miss, tries };
    }
    if (best === before) nudge /= 2;
    else yield best;
  }
}

export function hillClimb(bones: Bones, target: Vec2, from: Angles): Angles {
  let angles = from;
  for (const step of hillClimbSteps(bones, target, from)) ({ angles } = step);
  return angles;
}
