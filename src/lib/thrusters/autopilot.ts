import {
  magnitude,
  minus,
  rotate,
  scaleTriple,
  wrapAngle,
  type Vec2,
} from '../geometry/index.ts';
import type { Allocator } from './allocator.ts';
import type { Keys } from './flight-types.ts';
import { createHelm, headingOf, spinThrough, STILL, type Helm } from './helm.ts';
import { keyDirection } from './keys.ts';
import {
  aim,
  coastTime,
  CRAWL,
  drive,
  hover,
  slide,
  slidingPush,
  type Berth,
  type Manoeuvre,
} from './manoeuvres.ts';
import { dragAt, type Flying, type Motion, type Physics } from './motion.ts';
import type { ShipBody } from './ship.ts';
import { spinDown, whirl } from './spin-down.ts';

/** Each order gives the throttles for one step. */
export type Autopilot = {
  holdVelocity: (now: Motion, keys: Keys) => number[];
  brake: (now: Flying) => number[];
  face: (now: Motion, point: Vec2) => number[];
  goTo: (now: Flying, point: Vec2, within?: number) => number[];
  whyUnflyable: (now: Motion) => string | null;
};

/** A ship whose weakest direction has this share of its strongest need not turn to go anywhere. */
const ALL_ROUND = 0.25;
/** Gravity past this share of the ship's thrust is a weight to stand on, and below it a drift to correct. */
const HEAVY = 0.05;
/** Drag that stops a ship within this many seconds' worth of its speed can serve as its brake. */
const LONGEST_COAST = 20;
/** The berth's radius, as a share of the ship's radius of gyration. */
const BERTH = 0.1;

/** How this ship can come to rest, or why it cannot. */
function manoeuvreFor(helm: Helm, weight: number): Manoeuvre | string {
  const { physics, twist, turnDrift, turns } = helm;
  const thrust = magnitude(helm.main);
  if (slidingPush(helm, weight) > (twist > 0 ? ALL_ROUND * thrust : 0)) return slide;
  if (twist === 0) {
    const way = turns[0][2] < 0 ? 'left' : turns[1][2] > 0 ? 'right' : 'either way';
    return `No thruster turns the ship ${way}, and it cannot slide in every direction instead.`;
  }
  if (thrust === 0) return 'The ship cannot push itself without turning.';
  if (thrust <= 1.1 * weight)
    return 'The ship needs a tenth more thrust than its weight, to hold itself up and still steer.';
  if (thrust <= weight + dragAt(CRAWL, physics.drag))
    return 'The ship is too weak to overcome friction.';
  if (weight > HEAVY * thrust) return hover;
  if (turnDrift === 0 && physics.inertia === 'world') return aim;
  if (coastTime(physics, CRAWL) <= LONGEST_COAST) return drive;
  if (physics.inertia === 'ship')
    return 'The ship’s velocity turns with it, so it needs drag to stop it, or thrust in every direction.';
  const coastsFreely = coastTime(physics, 2 * turnDrift) > LONGEST_COAST;
  if (!coastsFreely || !physics.turnInertia || dragAt(1, physics.turnDrag) > 0)
    return 'Every turn shoves the ship. To stop, it needs either no drag and a free spin, or drag that still acts at a crawl.';
  return weight > 0 ? whirl : spinDown;
}

/** Works from the ship's envelope alone, so it needs no tuning for a new design. */
export function createAutopilot(
  body: ShipBody,
  allocator: Allocator,
  physics: Physics,
): Autopilot {
  const { mass, inertia } = body;
  const helm = createHelm(body, allocator, physics);
  const radius = BERTH * Math.sqrt(inertia / mass);
  const choose = (now: Motion): Manoeuvre | string =>
    manoeuvreFor(helm, magnitude(physics.gravityOn(now)));

  function stopAt(now: Flying, berth: Berth): number[] {
    const chosen = choose(now);
    if (typeof chosen !== 'string') return chosen(helm, now, berth);
    // A ship that cannot come to rest can still make for the point.
    const canSpin = helm.turnDrift > 0 && helm.twist > 0 && magnitude(helm.main) > 0;
    return (canSpin ? whirl : helm.twist > 0 ? aim : slide)(helm, now, berth);
  }

  return {
    holdVelocity(now, keys) {
      const [fx, fy, torque] = scaleTriple(
        keyDirection(helm.reach, keys),
        physics.responseTime,
      );
      const velocity = rotate({ x: fx / mass, y: fy / mass }, now.angle);
      return helm.steer(now, helm.pushFor(now, velocity), torque / inertia);
    },
    brake: (now) => stopAt(now, { point: null, radius }),
    face(now, point) {
      const off = wrapAngle(headingOf(minus(point, now.position)) - Math.PI / 2 - now.angle);
      const velocity = physics.inertia === 'none' ? STILL : now.velocity;
      return helm.steer(now, helm.pushFor(now, velocity), spinThrough(off, helm.twist));
    },
    goTo: (now, point, within = radius) => stopAt(now, { point, radius: within }),
    whyUnflyable(now) {
      const chosen = choose(now);
      return typeof chosen === 'string' ? chosen : null;
    },
  };
}
