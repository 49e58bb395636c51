import {
  plusTriple,
  nearestInConvex,
  rotate,
  scale,
  scaleTriple,
  wrapAngle,
  magnitude,
  minus,
  type Vec2,
} from '../geometry/index.ts';
import type { Allocator } from './allocator.ts';
import { envelope } from './envelope.ts';
import type { Drag, Keys } from './flight-types.ts';
import { keyDirection, keyReach } from './keys.ts';
import { columnOf, powerOf, type Wrench } from './matrix.ts';
import { slowed, type Motion, type Physics } from './motion.ts';
import type { Body } from './ship.ts';
import { sliceOf } from './slices.ts';

/** Each gives the throttles for one step. */
export type Autopilot = {
  holdVelocity: (now: Motion, keys: Keys) => number[];
  brake: (now: Motion) => number[];
  face: (now: Motion, point: Vec2) => number[];
  goTo: (now: Motion, point: Vec2) => number[];
};

const STILL: Vec2 = { x: 0, y: 0 };
/** Seconds in which it tries to close a gap in velocity, and in spin. Shorter is crisper, until it shakes. */
const MOVE_LAG = 0.12;
const TURN_LAG = 0.04;
/** The share of its thrust that it plans on. The rest is for turning and for corrections. */
const MARGIN = 0.6;
/** A ship whose weakest direction has this share of its strongest need not turn to go anywhere. */
const ALL_ROUND = 0.25;
/** It does not turn round for a gap that this many seconds of full thrust would close. */
const NEGLIGIBLE = 0.002;
/** Nor for one that this many seconds of sliding would. */
const NUDGE = 0.8;
/** Radians a second, for a ship that holds its place by spinning. */
const STEADY_SPIN = 4;
/** The speed at which it asks what drag it must overcome to get going. */
const CRAWL = 0.02;

const headingOf = ({ x, y }: Vec2): number => Math.atan2(y, x);
const dragAt = (speed: number, drag: Drag): number =>
  (speed - slowed(speed, drag, 1e-3)) / 1e-3;

// #region approach
/**
 * The fastest that you may approach from `gap` away and still stop, if you
 * coast for `delay` seconds and then brake. It solves, for the speed v:
 *
 *     gap = v × delay + v² / (2 × braking)
 */
function approachSpeed(gap: number, braking: number, delay: number): number {
  const lost = braking * delay;
  return Math.sqrt(lost * lost + 2 * braking * gap) - lost;
}
// #endregion

/** Works from the ship's envelope alone, so it needs no tuning for a new design. */
export function createAutopilot(
  { mass, inertia, thrusters }: Body,
  allocator: Allocator,
  physics: Physics,
): Autopilot {
  const reach = keyReach(allocator);
  const forces = sliceOf(envelope(thrusters), 2);
  const strongest = forces.reduce((most, force) =>
    magnitude(force) > magnitude(most) ? force : most,
  );
  // A ship flies nose first if that costs it little.
  const main = reach[1][1] > 0.8 * magnitude(strongest) ? { x: 0, y: reach[1][1] } : strongest;
  const compass = Array.from({ length: 16 }, (_, point) =>
    rotate({ x: 1, y: 0 }, (point * Math.PI) / 8),
  );
  const weakest = Math.min(...compass.map(({ x, y }) => allocator.maximize([x, y, 0]).reach));
  const thrust = magnitude(main) / mass;
  // Friction may be too much for the weak thrusters to move the ship at all.
  const sliding = Math.max(0, weakest / mass - dragAt(CRAWL, physics.drag));
  const slides = sliding > ALL_ROUND * thrust;

  // The hardest turn each way. With no pure torque, it is the thruster with the longest lever, force and all.
  const turns = [-1, 1].map((sign, way): Wrench => {
    if (reach[2][way] > 0) return [0, 0, sign * reach[2][way]];
    const lever = (index: number): number =>
      (sign * columnOf(thrusters[index])[2]) / powerOf(thrusters[index]);
    const best = [...thrusters.keys()]
      .filter((index) => lever(index) > 1e-9)
      .sort((a, b) => lever(b) - lever(a));
    return best.length > 0 ? columnOf(thrusters[best[0]]) : [0, 0, 0];
  });
  const twist = (MARGIN * Math.min(-turns[0][2], turns[1][2])) / inertia;
  /** The speed that a turn adds by the way, for each radian a second of spin. */
  const turnDrift = Math.max(
    ...turns.map(([fx, fy, torque]) =>
      torque ? (Math.hypot(fx, fy) * inertia) / Math.abs(torque) / mass : 0,
    ),
  );
  const flipTime = 2 * Math.sqrt(Math.PI / twist) + 0.5;

  // If a turn also shoves the ship, aiming never settles. It spins steadily instead, and fires
  // whenever its engines come round to the right way.
  const mustSpin = turnDrift > 0 && physics.inertia === 'world' && physics.turnInertia;

  function steer(now: Motion, velocity: Vec2, spin: number): number[] {
    const { responseTime } = physics;
    const speed = magnitude(velocity);
    const againstDrag = speed > 0 ? dragAt(speed, physics.drag) / speed : 0;
    const push =
      physics.inertia === 'none'
        ? scale(velocity, 1 / responseTime)
        : minus(scale(velocity, 1 / MOVE_LAG + againstDrag), scale(now.velocity, 1 / MOVE_LAG));
    const againstTurnDrag = Math.sign(spin) * dragAt(Math.abs(spin), physics.turnDrag);
    const torque =
      inertia *
      (physics.turnInertia
        ? (spin - now.spin) / TURN_LAG + againstTurnDrag
        : spin / responseTime);

    // Each half is something that the ship can do, so some share of their sum is too.
    const force = nearestInConvex(forces, scale(rotate(push, -now.angle), mass));
    const turn = turns[Number(torque > 0)];
    const turning = scaleTriple(turn, turn[2] === 0 ? 0 : Math.min(1, torque / turn[2]));
    const wanted = plusTriple(turning, [force.x, force.y, 0]);
    const { achieved, throttles } = allocator.allocate(wanted);
    // Rounding can put a force on the envelope's very edge just outside it.
    return achieved.some(Boolean) ? throttles : allocator.allocate(turning).throttles;
  }

  function spinToward(now: Motion, angle: number): number {
    const gap = wrapAngle(angle - now.angle);
    return Math.sign(gap) * approachSpeed(Math.abs(gap), twist, 3 * TURN_LAG);
  }

  /** Swings the main engines toward the change of velocity that is needed, if the ship cannot slide. */
  function reachVelocity(now: Motion, velocity: Vec2): number[] {
    const gap = physics.inertia === 'world' ? minus(velocity, now.velocity) : velocity;
    if (slides || magnitude(gap) <= Math.max(NEGLIGIBLE * thrust, NUDGE * sliding))
      return steer(now, velocity, 0);
    const spin = spinToward(now, headingOf(gap) - headingOf(main));
    // Where turning also pushes, a fast turn would add more error than it sets out to remove.
    const fastest = turnDrift > 0 ? (0.2 * magnitude(gap)) / turnDrift + 0.15 : Infinity;
    return steer(now, velocity, Math.sign(spin) * Math.min(Math.abs(spin), fastest));
  }

  return {
    holdVelocity(now, keys) {
      const [fx, fy, torque] = scaleTriple(keyDirection(reach, keys), physics.responseTime);
      return steer(now, rotate({ x: fx / mass, y: fy / mass }, now.angle), torque / inertia);
    },
    brake(now) {
      if (!mustSpin || magnitude(now.velocity) <= NEGLIGIBLE * thrust)
        return reachVelocity(now, STILL);
      // It spins the way that it can later undo without a shove.
      return steer(now, STILL, reach[2][1] > 0 ? -STEADY_SPIN : STEADY_SPIN);
    },
    face: (now, point) =>
      steer(
        now,
        physics.inertia === 'none' ? STILL : now.velocity,
        spinToward(now, headingOf(minus(point, now.position)) - Math.PI / 2),
      ),
    goTo(now, point) {
      const offset = minus(point, now.position);
      const gap = magnitude(offset);
      const at = (speed: number): Vec2 => scale(offset, speed / (gap || 1));
      if (mustSpin) {
        const way = turns[1][2] > 0 && (now.spin >= 0 || turns[0][2] === 0) ? 1 : -1;
        const speed = approachSpeed(
          gap,
          (MARGIN * thrust) / Math.PI,
          (2 * Math.PI) / STEADY_SPIN,
        );
        return steer(now, at(speed), way * STEADY_SPIN);
      }
      const bySliding = approachSpeed(gap, MARGIN * sliding, 3 * MOVE_LAG);
      const byTurning =
        slides || twist === 0 ? 0 : approachSpeed(gap, MARGIN * thrust, flipTime);
      return reachVelocity(now, at(Math.max(bySliding, byTurning)));
    },
  };
}
