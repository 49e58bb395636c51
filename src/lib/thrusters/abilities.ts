import {
  magnitude,
  nearestInConvex,
  ORIGIN,
  rotate,
  scaleTriple,
  type Vec2,
} from '../geometry/index.ts';
import type { Allocator } from './allocator.ts';
import { envelope } from './envelope.ts';
import { keyReach, type KeyReach } from './keys.ts';
import type { Wrench } from './matrix.ts';
import type { ShipBody } from './ship.ts';
import { sliceOf } from './slices.ts';

/** What an autopilot has to work with. Pushes and twists are accelerations, in the ship's axes. */
export type Abilities = {
  reach: KeyReach;
  /** Every push that comes with no torque, as a convex polygon. */
  pushes: Vec2[];
  /** The push that it travels on. */
  main: Vec2;
  /** The push in its weakest direction. */
  weakest: number;
  /** How it turns right, then left: a twist, and the push that cannot be had apart from it. */
  turns: Wrench[];
  /** The twist of its weaker turn. */
  twist: number;
  /** The speed that a turn adds by the way, for each radian a second of spin. */
  turnDrift: number;
};

/** A clean turn is used if it has this twist, or this share of the hardest turn. Weaker ones take minutes. */
const USEFUL_TWIST = 0.3;
const USEFUL_SHARE = 0.3;

/** Reads them from the ship's envelope, so that a new design needs no tuning. */
export function abilitiesOf(
  { mass, inertia, thrusters }: ShipBody,
  allocator: Allocator,
): Abilities {
  const reach = keyReach(allocator);
  const solid = envelope(thrusters);
  const pushesWith = (torque: number): Vec2[] =>
    sliceOf(solid, 2, torque).map(({ x, y }) => ({ x: x / mass, y: y / mass }));
  const pushToward = ({ x, y }: Vec2): number => allocator.maximize([x, y, 0]).reach / mass;

  const pushes = pushesWith(0);
  const strongest = pushes.reduce((most, push) =>
    magnitude(push) > magnitude(most) ? push : most,
  );
  // A ship flies nose first if that costs it little.
  const ahead = reach[1][1] / mass;
  const main = ahead > 0.8 * magnitude(strongest) ? { x: 0, y: ahead } : strongest;
  const compass = Array.from({ length: 16 }, (_, point) =>
    rotate({ x: 1, y: 0 }, (point * Math.PI) / 8),
  );

  const turns = [-1, 1].map((sign, way): Wrench => {
    const hardest = solid.vertices.reduce(
      (most, [, , torque]) => Math.max(most, sign * torque),
      0,
    );
    const clean = reach[2][way];
    if (clean >= Math.min(USEFUL_TWIST * inertia, USEFUL_SHARE * hardest))
      return [0, 0, (sign * clean) / inertia];
    const torque = (sign * hardest) / 2;
    const { x, y } = nearestInConvex(pushesWith(torque), ORIGIN);
    return [x, y, torque / inertia];
  });
  return {
    reach,
    pushes,
    main,
    weakest: Math.min(...compass.map(pushToward)),
    turns,
    twist: Math.min(-turns[0][2], turns[1][2]),
    turnDrift: Math.max(
      ...turns.map(([x, y, twist]) => (twist ? Math.hypot(x, y) / Math.abs(twist) : 0)),
    ),
  };
}

/** As much of a twist as the ship has, with the push that comes with it. */
export function turnFor({ turns }: Abilities, twist: number): Wrench {
  const turn = turns[Number(twist > 0)];
  return scaleTriple(turn, turn[2] === 0 ? 0 : Math.min(1, twist / turn[2]));
}
