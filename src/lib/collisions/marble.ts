import { checkFunction, checkNumber, checkObject } from '../checks.ts';
import { addScaled, dot, times, type Triple } from '../geometry/index.ts';
import type { Vec3 } from '../isometric/index.ts';
import { rebound } from './bounce.ts';
import { checkVec3, LARGEST } from './check-points.ts';

/** A ball, with z up. */
export type Marble = {
  /** Of its centre. */
  position: Vec3;
  /** A second. It is exactly zero once the marble is at rest. */
  velocity: Vec3;
  /** It should be small beside the surface's bends. */
  radius: number;
};

/** What a marble rolls on. */
export type MarbleWorld = {
  /** The height of a smooth surface. */
  surface: (x: number, y: number) => number;
  /** The default is 9.8 down. Lean it to tilt the whole board. */
  gravity?: Vec3;
  /** From 0 to 1. The default is 0.4. */
  restitution?: number;
  /** It stops on a slope of less than about this, in rise over run. The default is 0.03. */
  rollingFriction?: number;
};

const LONGEST_TICK = 1 / 240;
/** A solid ball that rolls puts 2/7 of a push into its spin. */
const SPIN_SHARE = 2 / 7;
/** Within this share of its radius, it is touching. */
const TOUCHING = 0.01;
/** A hit no faster than this many seconds of falling does not bounce. Those that did would never end. */
const DEAD_HIT = 0.05;

export function surfaceNormal(
  surface: MarbleWorld['surface'],
  x: number,
  y: number,
  span: number,
): Triple {
  const slope: Triple = [
    surface(x - span, y) - surface(x + span, y),
    surface(x, y - span) - surface(x, y + span),
    2 * span,
  ];
  return times(slope, 1 / Math.sqrt(dot(slope, slope)));
}

/** On a slope it touches to one side of its centre. Taking the ground straight below would feed it energy. */
function nearestGround(
  surface: MarbleWorld['surface'],
  [x, y, z]: Triple,
  radius: number,
): { normal: Triple; gap: number } {
  let normal: Triple = [0, 0, 1];
  let [footX, footY] = [x, y];
  for (let round = 0; round < 4; round++) {
    [footX, footY] = [x - radius * normal[0], y - radius * normal[1]];
    normal = surfaceNormal(surface, footX, footY, radius / 100);
  }
  return {
    normal,
    gap: dot([x - footX, y - footY, z - surface(footX, footY)], normal) - radius,
  };
}

const toTriple = ({ x, y, z }: Vec3): Triple => [x, y, z];
const toVec3 = ([x, y, z]: Triple): Vec3 => ({ x: x + 0, y: y + 0, z: z + 0 });

/** The marble `dt` seconds later, from 0 to 60. It bounces, rolls, leaves the ground at a crest, and comes to a dead stop. */
export function rollMarble(marble: Marble, world: MarbleWorld, dt: number): Marble {
  checkObject('marble', marble);
  checkVec3('marble.position', marble.position);
  checkVec3('marble.velocity', marble.velocity);
  checkNumber('marble.radius', marble.radius, 1e-30, LARGEST);
  checkObject('world', world);
  const {
    surface,
    gravity = { x: 0, y: 0, z: -9.8 },
    restitution = 0.4,
    rollingFriction = 0.03,
  } = world;
  checkFunction('world.surface', surface);
  checkVec3('world.gravity', gravity);
  checkNumber('world.restitution', restitution, 0, 1);
  checkNumber('world.rollingFriction', rollingFriction, 0, LARGEST);
  checkNumber('dt', dt, 0, 60);

  const { radius } = marble;
  const [pull, ticks] = [toTriple(gravity), Math.ceil(dt / LONGEST_TICK - 1e-9)];
  const slowest = DEAD_HIT * Math.hypot(...pull);
  let [position, velocity] = [toTriple(marble.position), toTriple(marble.velocity)];
  for (let tick = 0, h = dt / ticks; tick < ticks; tick++) {
    const { normal, gap } = nearestGround(surface, position, radius);
    checkNumber('The height of the surface', gap, -Infinity, Infinity);
    // #region roll
    velocity = addScaled(velocity, pull, h);
    if (gap < TOUCHING * radius) {
      const downhill = addScaled(pull, normal, -dot(pull, normal));
      velocity = addScaled(velocity, downhill, -SPIN_SHARE * h);
      // A slow hit is not a bounce. It is the ground holding it up.
      const isHit = -dot(velocity, normal) > slowest;
      velocity = rebound(
        velocity,
        normal,
        isHit ? restitution : 0,
        (1 - SPIN_SHARE) * rollingFriction,
      );
    }
    // Moving last means that a marble at rest does not move at all.
    position = addScaled(position, velocity, h);
    if (gap < -TOUCHING * radius) position = addScaled(position, normal, -gap);
    // #endregion
  }
  return { position: toVec3(position), velocity: toVec3(velocity), radius };
}
