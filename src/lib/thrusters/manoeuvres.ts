import {
  clamp,
  distance,
  dot2,
  magnitude,
  minus,
  plus,
  rotate,
  scale,
  wedge,
  type Vec2,
} from '../geometry/index.ts';
import {
  approachSpeed,
  flipTime,
  MARGIN,
  MOVE_LAG,
  spinThrough,
  STILL,
  type Helm,
} from './helm.ts';
import { dragAt, type Flying, type Motion, type Physics } from './motion.ts';

/** Where to stop: within `radius` of the point, or anywhere if there is none. */
export type Berth = { point: Vec2 | null; radius: number };
/** One way of coming to rest. It gives the throttles for one step. */
export type Manoeuvre = (helm: Helm, now: Flying, berth: Berth) => number[];

/** A ship does not turn round for a gap in velocity that this many seconds of sliding would close. */
const NUDGE = 0.8;
/** Nor for a drift that would take this many seconds to cross its berth. */
const PATIENCE = 3600;
/** Within this share of its berth it no longer tries to get nearer. */
const BULLSEYE = 0.01;
/** Below this angle, a turn's rate over its angle would be mostly rounding, and the throttles would flicker. */
const ALIGNED = 1e-4;
/** The speed at which it asks what drag it must overcome to get going. */
export const CRAWL = 0.02;

/** The velocity toward the berth from which the ship can still stop. */
export function approach(
  now: Motion,
  { point, radius }: Berth,
  braking: number,
  delay: number,
): Vec2 {
  const offset = point ? minus(point, now.position) : STILL;
  const gap = magnitude(offset);
  return gap > radius * BULLSEYE
    ? scale(offset, approachSpeed(gap, MARGIN * braking, delay) / gap)
    : STILL;
}

/** The push that is left in the weakest direction, after friction and gravity. */
export function slidingPush({ weakest, physics }: Helm, weight: number): number {
  return Math.max(0, weakest - dragAt(CRAWL, physics.drag) - weight);
}

/** The speed that a turn adds for each radian, where it must be pushed all the way round. */
function driftPerRadian({ turnDrift, physics }: Helm): number {
  return (
    turnDrift * (physics.turnInertia ? dragAt(1, physics.turnDrag) : 1 / physics.responseTime)
  );
}

/** How many seconds' worth of its speed a ship covers once the engines stop. */
export function coastTime({ inertia, drag }: Physics, speed: number): number {
  return inertia === 'none' ? 0 : speed / 2 / dragAt(speed / 2, drag);
}

/** For a ship that can push any way, and so need not turn. */
export const slide: Manoeuvre = (helm, now, berth) => {
  const braking = slidingPush(helm, magnitude(helm.physics.gravityOn(now)));
  return helm.steer(now, helm.pushFor(now, approach(now, berth, braking, 3 * MOVE_LAG)), 0);
};

/** For a ship that can turn cleanly. It swings its engines toward the change of velocity that it needs. */
export const aim: Manoeuvre = (helm, now, berth) => {
  const gravity = helm.physics.gravityOn(now);
  const sliding = slidingPush(helm, magnitude(gravity));
  const delay = flipTime(helm.twist);
  const bySliding = approach(now, berth, sliding, 3 * MOVE_LAG);
  // Aiming at the very point would turn the ship round for every crumb of distance.
  const isThere = !berth.point || distance(berth.point, now.position) <= berth.radius;
  const byTurning = isThere ? STILL : approach(now, berth, magnitude(helm.main), delay);
  const velocity = magnitude(byTurning) > magnitude(bySliding) ? byTurning : bySliding;
  const gap = plus(minus(velocity, now.velocity), gravity, -delay);
  if (magnitude(gap) <= Math.max(berth.radius / PATIENCE, NUDGE * sliding))
    return helm.steer(now, helm.pushFor(now, velocity), 0);

  const hold = helm.pushFor(now, velocity, 0);
  const off = helm.angleOff(now, plus(gap, hold, MOVE_LAG));
  const spin = spinThrough(off, helm.twist);
  // Firing askew swings the gap away from the engines. If that outran the turn, the chase would never end.
  const askew = Math.max(Math.abs(off), ALIGNED);
  const rate = Math.min(1 / MOVE_LAG, spinThrough(askew, helm.twist) / Math.sin(askew) / 2);
  return helm.steer(now, helm.pushFor(now, velocity, rate), spin);
};

/** For a ship that stands on its engines against gravity. It leans to move sideways. */
export const hover: Manoeuvre = (helm, now, berth) => {
  const gravity = helm.physics.gravityOn(now);
  const [weight, thrust] = [magnitude(gravity), magnitude(helm.main)];
  // It adds less than its weight to holding itself up, so that it never turns over.
  const spare = MARGIN * clamp(thrust - weight, weight / 20, weight);
  const twist = Math.min(helm.twist, weight / helm.turnDrift / 2);

  // If turning shoves the ship sideways, it steers the point of the hull that the shove leaves still.
  const side = rotate(scale(helm.main, 1 / thrust), Math.PI / 2);
  const [right, left] = helm.turns.map(([x, y, turning]) => dot2(side, { x, y }) / turning);
  const swing = helm.physics.turnInertia ? (now.spin * (right + left)) / 2 : 0;
  const steady = { ...now, velocity: plus(now.velocity, rotate(side, now.angle), -swing) };
  // That point is uncertain if the two turns differ, or if side thrusters cancel some of the shove.
  const doubt =
    helm.pushes.length > 2 ? Math.abs(right) + Math.abs(left) : Math.abs(right - left);
  const lag = Math.max(flipTime(twist) / 2, (6 * doubt + 2 * driftPerRadian(helm)) / weight);

  const wanted = helm.pushFor(steady, approach(now, berth, spare, 3 * lag), 1 / lag);
  const push = scale(wanted, Math.min(1, spare / magnitude(wanted)));
  return helm.steer(now, push, spinThrough(helm.angleOff(now, minus(push, gravity)), twist));
};

/**
 * For a ship that stops by itself, as a boat or a car does. It points at the berth, and runs until
 * it would coast the rest of the way. If turning moves it, it first makes room to turn.
 */
export const drive: Manoeuvre = (helm, now, { point, radius }) => {
  const { physics, twist, turnDrift } = helm;
  const coasting = coastTime(physics, Math.max(magnitude(now.velocity), CRAWL));
  const offset = point ? minus(point, plus(now.position, now.velocity, coasting)) : STILL;
  const gap = magnitude(offset);
  if (!point) return helm.steer(now, helm.pushFor(now, STILL), 0);

  const carry =
    physics.inertia === 'none' ? physics.responseTime : Math.max(coasting, MOVE_LAG);
  const ahead = rotate(scale(helm.main, 1 / magnitude(helm.main)), now.angle);
  const run = (length: number, spin: number): number[] => {
    const push = length / (3 * MOVE_LAG * carry) + dragAt(CRAWL, physics.drag);
    return helm.steer(now, length > radius * BULLSEYE ? scale(ahead, push) : STILL, spin);
  };
  const along = dot2(ahead, offset);
  if (gap <= radius) return run(along, 0);

  const off = helm.angleOff(now, offset);
  const turningCircle = turnDrift > 0 ? driftPerRadian(helm) * carry + radius : 0;
  const room = 2 * turningCircle * (1 + Math.abs(off));
  const miss = along > 0 ? Math.abs(wedge(ahead, offset)) : Infinity;
  if (gap < room) return run(miss < radius ? along : turningCircle, 0);
  // Starting and stopping a fast turn would add more error than the turn removes.
  const fastest = (0.2 * gap * Math.min(1, 3 * Math.abs(off))) / (turnDrift * carry) || 0;
  const spin = clamp(spinThrough(off, twist), -fastest, fastest);
  const spare = Math.max(0, gap - 2 * room) * (1 - Math.abs(off) / 0.3);
  return run(miss < radius / 4 ? along : spare, spin);
};
