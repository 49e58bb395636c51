import { checkNumber, isArray, refuse } from '../checks.ts';
import { scale, type Vec2 } from '../geometry/index.ts';
import { readMaterial, rebound, type Material } from './bounce.ts';
import { checkVec2, LARGEST } from './check-points.ts';
import {
  checkCircle,
  checkWall,
  firstContact,
  type Circle,
  type Contact,
  type Wall,
} from './sweep.ts';

const MOST_CONTACTS = 200;
const MOST_WALLS = 100_000;
/** It is set down this share of the scene's size clear of a wall, so that rounding cannot catch it again. */
const SKIN = 1e-11;

type Moved = { center: Vec2; velocity: Vec2; path: Vec2[] };

/** {@link moveCircle}, with nothing checked. */
export function travel(
  { center, radius }: Circle,
  velocity: Vec2,
  dt: number,
  walls: readonly Wall[],
  { restitution, friction }: Required<Material>,
): Moved {
  const path = [{ x: center.x, y: center.y }];
  let lastNormal: Vec2 | null = null;
  for (let left = dt; path.length <= MOST_CONTACTS;) {
    const motion = scale(velocity, left);
    let first: Contact | null = null;
    let size = 0;
    for (const wall of walls) {
      const contact = firstContact({ center, radius }, motion, wall);
      if (!contact || (first && contact.t >= first.t)) continue;
      first = contact;
      size =
        radius +
        Math.max(
          Math.abs(wall.a.x),
          Math.abs(wall.a.y),
          Math.abs(wall.b.x),
          Math.abs(wall.b.y),
        );
    }
    const { t, normal } = first ?? { t: 1, normal: { x: 0, y: 0 } };
    center = {
      x: center.x + t * motion.x + SKIN * size * normal.x,
      y: center.y + t * motion.y + SKIN * size * normal.y,
    };
    path.push(center);
    if (!first) break;
    left *= 1 - t;
    const [x, y] = rebound(
      [velocity.x, velocity.y, 0],
      [normal.x, normal.y, 0],
      restitution,
      friction,
    );
    // Sliding along this wall would lead back into the last one, so it is wedged in their corner.
    const isWedged =
      restitution === 0 &&
      lastNormal !== null &&
      x * lastNormal.x + y * lastNormal.y < -1e-9 * Math.hypot(x, y) &&
      Math.hypot(center.x - path[path.length - 2].x, center.y - path[path.length - 2].y) <
        1e3 * SKIN * size;
    velocity = isWedged ? { x: 0, y: 0 } : { x, y };
    lastNormal = normal;
  }
  return { center, velocity: { x: velocity.x, y: velocity.y }, path };
}

/**
 * Moves a circle among walls for `dt` seconds, from one contact to the next, so that it tunnels at
 * no speed. After 200 contacts it stops short.
 *
 * @param circle - Its radius must be more than zero.
 * @param walls - At most 100,000, and each is tested, so pass only those that are near.
 * @param material - With none it slides along walls and stops in corners. Give a `restitution` to bounce.
 * @returns Where it ends, its velocity then, and the corners of the way that it took.
 */
export function moveCircle(
  circle: Circle,
  velocity: Vec2,
  dt: number,
  walls: readonly Wall[],
  material: Material = {},
): { center: Vec2; velocity: Vec2; path: Vec2[] } {
  checkCircle(circle);
  if (circle.radius === 0) refuse('circle.radius', 'more than 0', 0);
  checkVec2('velocity', velocity);
  checkNumber('dt', dt, 0, LARGEST);
  if (!isArray(walls) || walls.length > MOST_WALLS)
    refuse('walls', `an array of at most ${MOST_WALLS} walls`, walls);
  for (const [index, wall] of walls.entries()) checkWall(`walls[${index}]`, wall);
  return travel(circle, velocity, dt, walls, readMaterial(material, 0));
}
