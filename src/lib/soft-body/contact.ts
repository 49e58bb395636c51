import type { Vec2 } from '../geometry/index.ts';
import { valueAt, type Grid, type MaterialPoint } from './grid.ts';
import type { Spring } from './springs.ts';

/** A straight boundary with no ends, such as the ground. All that is behind it is solid. */
export type HalfPlane = {
  /** Any point on it. */
  point: Vec2;
  /** Points out of it, into the open. Any length but zero. */
  normal: Vec2;
};

/**
 * Another name for {@link HalfPlane}.
 *
 * @deprecated `Wall` is a name of `moving-parts/collisions`.
 */
export type Wall = HalfPlane;

/**
 * A point of the skin and a wall, for one step. `clearance` is at the start of it. `force` is the
 * wall's push, or zero if they are apart, and `speed` is along the wall: both are the latest guess.
 */
export type Contact = {
  point: MaterialPoint;
  normal: Vec2;
  clearance: number;
  force: number;
  speed: number;
};

/** A point that is buried comes out by this share of a cell a step, and is not shot out. */
const ESCAPE = 0.02;
/** How much stiffer friction may be than the wall. What it lacks shows as a slow creep. */
const FIRMEST_GRIP = 100;

/** Points round the edge, in order: the corners, and two for each cell. */
export function edgePoints({ width, height, columns, rows }: Grid): Vec2[] {
  const side = (cells: number, at: (share: number) => Vec2): Vec2[] =>
    Array.from({ length: 2 * cells }, (_, i) => at(i / (2 * cells)));
  return [
    ...side(columns, (share) => ({ x: share * width, y: 0 })),
    ...side(rows, (share) => ({ x: width, y: share * height })),
    ...side(columns, (share) => ({ x: (1 - share) * width, y: height })),
    ...side(rows, (share) => ({ x: 0, y: (1 - share) * height })),
  ];
}

/** Every pair of a point and a wall, starting from what the last step found. Normals are of length 1. */
export function findContacts(
  { cell }: Grid,
  skin: readonly MaterialPoint[],
  walls: readonly HalfPlane[],
  locate: (point: MaterialPoint) => Vec2,
  last: readonly Contact[],
): Contact[] {
  const deepest = -ESCAPE * Math.max(cell.x, cell.y);
  return skin.flatMap((point, i) => {
    const { x, y } = locate(point);
    return walls.map(({ point: on, normal }, j) => {
      const clearance = Math.max(deepest, (x - on.x) * normal.x + (y - on.y) * normal.y);
      const { force, speed } = last[i * walls.length + j] ?? { force: 0, speed: 0 };
      return { point, normal, clearance, force, speed };
    });
  });
}

/** Friction is a spring along the wall, as stiff as gives Coulomb's force at the guessed speed. */
export function contactSpring(
  contact: Contact,
  firm: number,
  friction: number,
  dt: number,
): Spring {
  const { point, normal, clearance, force, speed } = contact;
  const { x, y } = normal;
  const rub = friction * force;
  const grip = rub > 0 ? Math.min(FIRMEST_GRIP * firm, rub / (speed * dt)) : 0;
  return {
    point,
    gap: { x: -clearance * x, y: -clearance * y },
    stiffness: {
      xx: firm * x * x + grip * y * y,
      xy: (firm - grip) * x * y,
      yy: firm * y * y + grip * x * x,
    },
  };
}

/**
 * Corrects the guesses from a solved velocity: a wall that would pull lets go, if it may, and a
 * point that would pass through is caught. Tells whether any did either.
 */
export function reviseContacts(
  contacts: Contact[],
  velocity: Float64Array,
  { firm, dt, mayLetGo }: { firm: number; dt: number; mayLetGo: boolean },
): boolean {
  let changed = false;
  let [point, moving] = [contacts[0]?.point, { x: 0, y: 0 }];
  contacts.forEach((contact, i) => {
    if (i === 0 || contact.point !== point) moving = valueAt((point = contact.point), velocity);
    const { normal, clearance } = contact;
    const depth = -clearance - dt * (moving.x * normal.x + moving.y * normal.y);
    contact.speed = Math.abs(moving.x * normal.y - moving.y * normal.x);
    if (contact.force > 0) {
      if (depth > 0) contact.force = firm * depth;
      else contact.force = mayLetGo ? 0 : Number.MIN_VALUE;
      changed ||= contact.force === 0;
    } else if (depth > 0) {
      // How hard it will press is not known yet, so it has no friction until the next solve.
      contact.force = Number.MIN_VALUE;
      changed = true;
    }
  });
  return changed;
}
