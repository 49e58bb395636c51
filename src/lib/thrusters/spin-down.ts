import {
  clamp,
  distance,
  magnitude,
  minus,
  plus,
  rotate,
  scale,
  type Vec2,
} from '../geometry/index.ts';
import { turnFor } from './abilities.ts';
import { gentlestBurns } from './burns.ts';
import { MOVE_LAG, TURN_LAG, type Helm } from './helm.ts';
import { approach, type Berth, type Manoeuvre } from './manoeuvres.ts';
import { advance, dragAt, STEP, type Flying, type Motion } from './motion.ts';

/** The radians that a ship turns through as it spins down. It needs two turns to face every side twice. */
const SPIN_DOWN_ANGLE = 6 * Math.PI;
/** Radians a second. Any faster is a blur. */
const FASTEST_SPIN = 6;
/** The most moments that a plan looks at. */
const SAMPLES = 48;
/** Half of the ship's power is for the engines, and half for turning. */
const SHARE = 0.5;
/** The engines idle at this share, so that a correction can go either way. */
const IDLE = 0.1;
/** A ship is at rest if it would take this many seconds to drift across its berth. */
const REST_SECONDS = 3;
/** A ship sets out to land only if the mean square of the burns leaves room for corrections. */
const GENTLE = 0.2;
/** How much more a miss counts than a burn. Speed counts most, since what is left of it is left for good. */
const PLACE_WEIGHT = 3;
const SPEED_WEIGHT = 300;

/** It gives up on a plan that ends this many berths away, as one does if the berth moves. */
const HOPELESS = 10;

/** How fast the spin falls: slowly enough that the engines can outdo the shove that comes with it. */
function slowingOf({ main, twist, turnDrift }: Helm): number {
  return Math.min(
    0.8 * SHARE * twist,
    (SHARE * magnitude(main)) / turnDrift / 5,
    FASTEST_SPIN ** 2 / (2 * SPIN_DOWN_ANGLE),
  );
}

const steadySpinOf = (helm: Helm): number => Math.sqrt(2 * SPIN_DOWN_ANGLE * slowingOf(helm));

/** Plans to end the ship's speed together with its spin. Gives the first burn, and the miss in berths. */
function planLanding(
  helm: Helm,
  now: Motion,
  { point, radius }: Berth,
  most: number,
): { burn: number; miss: number } | null {
  const { physics } = helm;
  const slowing = slowingOf(helm);
  const steps = Math.ceil(Math.abs(now.spin) / slowing / STEP);
  const samples = Math.min(SAMPLES, steps);
  const dt = (steps / samples) * STEP;
  const engine = scale(helm.main, SHARE);
  const speed = Math.max(magnitude(now.velocity), radius / REST_SECONDS);
  const fading = Math.max(1e-9, dragAt(speed, physics.drag) / speed);
  const weigh = (place: Vec2, velocity: Vec2): number[] => {
    const [byPlace, bySpeed] = [point ? PLACE_WEIGHT / radius : 0, SPEED_WEIGHT / radius];
    return [byPlace * place.x, byPlace * place.y, bySpeed * velocity.x, bySpeed * velocity.y];
  };

  // A plan keeps a little thrust in hand, and less as it goes on, so that it can still correct either way.
  const reserve = (IDLE * Math.abs(now.spin)) / steadySpinOf(helm) / 2;
  let end = now;
  const effects = Array.from({ length: samples }, (_, sample) => {
    const [x, y, twist] = turnFor(helm, -clamp(end.spin / dt, -slowing, slowing));
    const rate = (end.spin + (twist * dt) / 2) / 2;
    // A push that sweeps round is weaker than one that holds its mean heading.
    const swept = (STEP * Math.sin(rate * dt)) / (dt * Math.sin(rate * STEP)) || 1;
    const gained = scale(rotate(engine, end.angle + rate * dt), swept * dt);
    end = advance(end, scale(plus({ x, y }, engine, reserve), swept), twist, physics, dt);
    const lost = -Math.expm1(-fading * (samples - sample - 0.5) * dt);
    return weigh(scale(gained, lost / fading), scale(gained, 1 - lost));
  });
  const miss = weigh(minus(end.position, point ?? end.position), end.velocity);
  const plan = gentlestBurns(miss, effects, IDLE - reserve, most);
  return (
    plan && {
      burn: plan.burns[0] + reserve,
      miss: Math.hypot(plan.left[0], plan.left[1]) / PLACE_WEIGHT,
    }
  );
}

/** The throttles for this step of the way to rest, or null if the ship should keep spinning. */
function land(helm: Helm, now: Flying, berth: Berth): number[] | null {
  const [slowing, steadySpin] = [slowingOf(helm), steadySpinOf(helm)];
  const gap = berth.point ? distance(berth.point, now.position) : 0;
  const turn = turnFor(helm, -clamp(now.spin / TURN_LAG, -slowing, slowing));
  const burning = (burn: number): number[] =>
    helm.fire(
      now,
      rotate(plus({ x: turn[0], y: turn[1] }, helm.main, SHARE * burn), now.angle),
      turn[2],
    );

  // The last throttles are the autopilot's only memory. Without one, it would dither at the edge of a plan.
  const isLanding = helm.twistOf(now.throttles) * now.spin < 0;
  const spin = Math.abs(now.spin);
  if (spin < (slowing * TURN_LAG) / 10) {
    const isAtRest =
      gap <= berth.radius && magnitude(now.velocity) * REST_SECONDS <= berth.radius;
    return isLanding || isAtRest ? burning(0) : null;
  }
  if (spin > 0.98 * steadySpin) {
    const isNear =
      spin < 1.02 * steadySpin && gap < (magnitude(helm.main) * (spin / slowing) ** 2) / 8;
    const plan = isNear ? planLanding(helm, now, berth, GENTLE * SAMPLES) : null;
    return plan && burning(plan.burn);
  }
  const plan = isLanding ? planLanding(helm, now, berth, Infinity) : null;
  return plan && plan.miss < HOPELESS ? burning(plan.burn) : null;
}

/**
 * For a ship that is shoved whenever it turns. Aiming never settles it, because each correction
 * spoils the last. So it spins, and fires as its engines come round.
 */
export const whirl: Manoeuvre = (helm, now, berth) => {
  const spin = steadySpinOf(helm);
  const velocity = approach(now, berth, magnitude(helm.main) / Math.PI, (2 * Math.PI) / spin);
  const push = helm.pushFor(now, velocity, Math.min(1 / MOVE_LAG, spin));
  return helm.steer(now, push, now.spin < 0 ? -spin : spin);
};

/**
 * Whirls to the berth, and there lets the spin fall at a steady rate. All the ship's headings are
 * then known in advance, so burns can be timed for its speed and its spin to run out together.
 */
export const spinDown: Manoeuvre = (helm, now, berth) =>
  land(helm, now, berth) ?? whirl(helm, now, berth);
