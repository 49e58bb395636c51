import {
  magnitude,
  minus,
  nearestInConvex,
  plusTriple,
  rotate,
  scale,
  wrapAngle,
  type Vec2,
} from '../geometry/index.ts';
import { abilitiesOf, turnFor, type Abilities } from './abilities.ts';
import type { Allocator } from './allocator.ts';
import { columnOf, multiply, type Wrench } from './matrix.ts';
import { dragAt, type Motion, type Physics } from './motion.ts';
import type { ShipBody } from './ship.ts';

/** The controls that every way of flying shares. Pushes are accelerations, in the world's axes. */
export type Helm = Abilities & {
  physics: Physics;
  /** The throttles for a push and a twist, or for the nearest that the ship has. */
  fire: (now: Motion, push: Vec2, twist: number) => number[];
  /** The push that holds a velocity against drag, and closes the gap to it at `rate` a second. */
  pushFor: (now: Motion, velocity: Vec2, rate?: number) => Vec2;
  /** The throttles for that push on top of holding the ship up, and for a spin. */
  steer: (now: Motion, push: Vec2, spin: number) => number[];
  twistOf: (throttles: readonly number[]) => number;
  /** The turn that would bring the main engines to push this way. */
  angleOff: (now: Motion, toward: Vec2) => number;
};

/** Seconds in which it tries to close a gap in velocity, and in spin. Shorter is crisper, until it shakes. */
export const MOVE_LAG = 0.12;
export const TURN_LAG = 0.04;
/** The share of its thrust that it plans on. The rest is for turning and for corrections. */
export const MARGIN = 0.6;
export const STILL: Vec2 = { x: 0, y: 0 };
/** Corrections shrink for ever, so a throttle below this is shut. */
const SHUT = 1e-9;

export const headingOf = ({ x, y }: Vec2): number => Math.atan2(y, x);

// #region approach
/**
 * The fastest that you may approach from `gap` away and still stop, if you
 * coast for `delay` seconds and then brake. It solves, for the speed v:
 *
 *     gap = v × delay + v² / (2 × braking)
 */
export function approachSpeed(gap: number, braking: number, delay: number): number {
  const lost = braking * delay;
  return Math.sqrt(lost * lost + 2 * braking * gap) - lost;
}
// #endregion

/** The spin that turns through an angle without swinging past. */
export function spinThrough(angle: number, twist: number): number {
  return Math.sign(angle) * approachSpeed(Math.abs(angle), MARGIN * twist, 3 * TURN_LAG);
}

/** The seconds that a half turn takes, from rest to rest. */
export function flipTime(twist: number): number {
  return 2 * Math.sqrt(Math.PI / (MARGIN * twist)) + 0.5;
}

export function createHelm(body: ShipBody, allocator: Allocator, physics: Physics): Helm {
  const { mass, inertia, thrusters } = body;
  const { responseTime } = physics;
  const abilities = abilitiesOf(body, allocator);
  const columns = thrusters.map(columnOf);

  function throttlesFor([x, y, twist]: Wrench): number[] | null {
    const { achieved, throttles } = allocator.allocate([x * mass, y * mass, twist * inertia]);
    if (!achieved.some(Boolean)) return null;
    return throttles.map((throttle) => (throttle < SHUT ? 0 : throttle));
  }

  function fire(now: Motion, push: Vec2, twist: number): number[] {
    const turn = turnFor(abilities, twist);
    const rest = minus(rotate(push, -now.angle), { x: turn[0], y: turn[1] });
    const { x, y } = nearestInConvex(abilities.pushes, rest);
    // Each half is something that the ship can do, so some share of their sum is too.
    // But rounding can put a push on the envelope's very edge just outside it.
    return (
      throttlesFor(plusTriple(turn, [x, y, 0])) ?? throttlesFor(turn) ?? thrusters.map(() => 0)
    );
  }

  return {
    ...abilities,
    physics,
    fire,
    pushFor(now, velocity, rate = 1 / MOVE_LAG) {
      if (physics.inertia === 'none') return scale(velocity, 1 / responseTime);
      const speed = magnitude(velocity);
      const againstDrag = speed > 0 ? dragAt(speed, physics.drag) / speed : 0;
      return minus(scale(velocity, rate + againstDrag), scale(now.velocity, rate));
    },
    steer(now, push, spin) {
      const againstDrag = Math.sign(spin) * dragAt(Math.abs(spin), physics.turnDrag);
      const twist = physics.turnInertia
        ? (spin - now.spin) / TURN_LAG + againstDrag
        : spin / responseTime;
      return fire(now, minus(push, physics.gravityOn(now)), twist);
    },
    twistOf: (throttles) => multiply(columns, throttles)[2] / inertia,
    angleOff: (now, toward) =>
      wrapAngle(headingOf(toward) - headingOf(abilities.main) - now.angle),
  };
}
