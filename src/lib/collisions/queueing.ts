// If all in a crowd leant on those ahead, an arch of bodies would lock across a door. So a body that
// waits behind another is made light, and those at the front can push it back to get through.
import { clamp, dot2, magnitude, minus, type Vec2 } from '../geometry/index.ts';
import type { Body } from './cylinder.ts';

type Walker = { body: Body; motion: Vec2 };

/** Heavier than this, a deep queue still holds up an arch. Much lighter, and a crowd in a corner trembles. */
const LIGHTEST = 0.05;
/** A body is wholly behind another once the cosine of its aim is 1 over this. */
const SHARPNESS = 3;
/** The gap, as a share of their touching distance, at which two bodies are no longer in one queue. */
const LOOSEST = 0.4;

/** From 0 to 1. It has no sudden changes, since those would shake a crowd at rest. */
function waitingShare(behind: Walker, ahead: Walker, dt: number): number {
  const line = minus(ahead.body.position, behind.body.position);
  const [apart, pace, aheadPace] = [line, behind.motion, ahead.motion].map(magnitude);
  if (apart * pace * aheadPace ** 2 === 0) return 0;
  const aim = dot2(behind.motion, line) / (pace * apart);
  const aimBack = -dot2(ahead.motion, line) / (aheadPace * apart);
  // Two that meet head on are equals, and so is one that catches up with another who walks freely.
  const follows = SHARPNESS * Math.min(aim, aim - aimBack);
  const heldUp = 1 - (dt * dot2(ahead.body.velocity, ahead.motion)) / aheadPace ** 2;
  const nearness = 1 - (apart / (behind.body.radius + ahead.body.radius) - 1) / LOOSEST;
  return clamp(follows, 0, 1) * clamp(heldUp, 0, 1) * clamp(nearness, 0, 1);
}

/** Each body's weight in a shove, which is 1 unless it is in a queue. */
export function queueWeights(
  pairs: readonly (readonly [Walker, Walker])[],
  dt: number,
): (walker: Walker) => number {
  const waiting = new Map<Walker, number>();
  const consider = (behind: Walker, ahead: Walker): unknown =>
    waiting.set(behind, Math.max(waiting.get(behind) ?? 0, waitingShare(behind, ahead, dt)));
  for (const [a, b] of pairs) {
    consider(a, b);
    consider(b, a);
  }
  return (walker) => LIGHTEST ** (waiting.get(walker) ?? 0);
}
