// One upright cylinder among sectors: across, up and down, and looking for a ledge.
import { scale, type Vec2 } from '../geometry/index.ts';
import type { Vec3 } from '../isometric/index.ts';
import { travel } from './move-circle.ts';
import { meetsBox } from './orthogonal-box.ts';
import { prismsAround, roomAt, type Prism } from './sectors.ts';

/** An upright cylinder, with z up. `createScene` of the isometric topic can place one as it is. */
export type Body = {
  /** The middle of its base. Start it clear of walls. */
  position: Vec3;
  /** A second. Only z carries over between steps: x and y tell how it really moved. */
  velocity: Vec3;
  /** More than zero. */
  radius: number;
  /** Zero or more. */
  height: number;
  /** Whether it is standing on a floor. */
  grounded?: boolean;
  /** Whether it has been told to jump, and is waiting for the edge. */
  waitingToJump?: boolean;
};

const SLIDING = { restitution: 0, friction: 0 };
/** Heights this close count as equal. */
const LEVEL = 1e-9;

/** The XY half. Any sector that it could not stand in at its present height is a wall. */
export function moveAcross(
  prisms: readonly Prism[],
  body: Body,
  motion: Vec2,
  stepHeight: number,
): Body {
  const { position, radius, height } = body;
  const length = Math.hypot(motion.x, motion.y);
  if (length === 0) return body;
  const highest = position.z + (body.grounded ? stepHeight : 0) + LEVEL;
  const near = prismsAround(prisms, position, radius + length);
  const walls = near
    .filter(
      ({ floor, ceiling }) =>
        floor > highest || ceiling < Math.max(floor, position.z) + height - LEVEL,
    )
    .flatMap(({ edges }) => edges);
  const circle = { center: position, radius };
  // Once it slides it leaves the box, so one wall in the box brings in all the near ones.
  const isClear = !walls.some((wall) => meetsBox(circle, motion, wall));
  const { center } = travel(circle, motion, 1, isClear ? [] : walls, SLIDING);
  // A step up and a low ceiling may each have room for it, and not both together.
  const { floor, ceiling } = roomAt(near, center, radius);
  const wouldSqueeze = ceiling - Math.max(floor, position.z) < height - LEVEL;
  return wouldSqueeze ? body : { ...body, position: { ...center, z: position.z } };
}

// #region z
/** The Z half: one number, between a floor and a ceiling. */
export function moveUpright(
  prisms: readonly Prism[],
  body: Body,
  gravity: number,
  stepHeight: number,
  dt: number,
): Body {
  const { floor, ceiling } = roomAt(prisms, body.position, body.radius);
  let rising = body.velocity.z - gravity * dt;
  let z = body.position.z + ((body.velocity.z + rising) / 2) * dt;
  if (z + body.height > ceiling) {
    z = ceiling - body.height;
    rising = Math.min(0, rising);
  }
  // On stairs, keep to the floor going down as well as up.
  const isStair = body.grounded && body.position.z - floor <= stepHeight + LEVEL;
  const grounded = z <= floor || isStair;
  return {
    ...body,
    grounded,
    position: { ...body.position, z: grounded ? floor : z },
    velocity: { ...body.velocity, z: grounded ? 0 : rising },
  };
}
// #endregion

/** How far it can walk along a heading before it would fall, or null if not within `range`, or if a wall comes first. */
export function distanceToLedge(
  prisms: readonly Prism[],
  { position, radius, height }: Body,
  heading: Vec2,
  range: number,
  stepHeight: number,
): number | null {
  const way = scale(heading, 1 / Math.hypot(heading.x, heading.y));
  const near = prismsAround(prisms, position, radius + range);
  const roomAfter = (walked: number) =>
    roomAt(near, { x: position.x + way.x * walked, y: position.y + way.y * walked }, radius);
  const probes = Math.ceil((4 * range) / radius);
  for (let probe = 1, { z } = position; probe <= probes; probe++) {
    let [safe, unsafe] = [(range * (probe - 1)) / probes, (range * probe) / probes];
    const { floor, ceiling } = roomAfter(unsafe);
    if (floor > z + stepHeight + LEVEL || ceiling < Math.max(floor, z) + height - LEVEL)
      return null;
    const lowest = z - stepHeight - LEVEL;
    z = floor;
    if (floor >= lowest) continue;
    for (let halving = 0; halving < 20; halving++) {
      const middle = (safe + unsafe) / 2;
      if (roomAfter(middle).floor >= lowest) safe = middle;
      else unsafe = middle;
    }
    return safe;
  }
  return null;
}
