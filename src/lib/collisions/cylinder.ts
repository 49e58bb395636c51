// One upright cylinder among sectors: across, up and down, and looking for a ledge.
import {
  copy2,
  isInside,
  mayReach,
  plus,
  scale,
  type Nearby,
  type Vec2,
} from '../geometry/index.ts';
import type { Vec3 } from '../isometric/index.ts';
import { isOver, roomAt, type Prism } from './sectors.ts';
import type { Wall } from './sweep.ts';
import { reachOf, travel } from './travel.ts';

/** An upright cylinder, with z up. `createScene` of the isometric topic can place one as it is. */
export type Body = {
  /** The middle of its base. One that starts partly in a wall is pushed out, and one with its middle in a sector is lifted on to it. */
  position: Vec3;
  /** In units a second. Only z carries it on: x and y tell how it really moved. Pass them back, and a crowd is steadier. */
  velocity: Vec3;
  /** More than zero. */
  radius: number;
  /** Zero or more. */
  height: number;
  /** Whether it is standing on a floor. If left out, it is true of one that is on a floor and not rising. */
  grounded?: boolean;
  /** Whether it has been told to jump, and is waiting for the edge. Pass it back, or the jump is forgotten. */
  waitingToJump?: boolean;
};

const SLIDING = { restitution: 0, friction: 0, restingSpeed: 0 };
/** Heights this close count as equal. */
const LEVEL = 1e-9;

/** The sectors round a body: those that it could stand in, and the edges of those that it could not. */
export type Surroundings = { ground: Prism[]; walls: Wall[] };

/** It finds all that matters to a move of up to `distance`. */
export function surroundingsOf(
  near: Nearby<Prism>,
  body: Body,
  distance: number,
  stepHeight: number,
): Surroundings {
  const { position, radius, height, grounded } = body;
  const reach = reachOf(radius, distance);
  const [ground, walls]: [Prism[], Wall[]] = [[], []];
  for (const prism of near(position, reach)) {
    const { edges, floor, ceiling } = prism;
    const rise = floor - position.z - LEVEL;
    const canStep =
      rise <= stepHeight && (grounded || rise <= 0 || isOver(prism, position, radius));
    const hasRoom = ceiling >= Math.max(floor, position.z) + height - LEVEL;
    if ((canStep && hasRoom) || isInside(edges, position)) ground.push(prism);
    else for (const edge of edges) if (mayReach(edge, position, reach)) walls.push(edge);
  }
  return { ground, walls };
}

export function isStanding(near: Nearby<Prism>, body: Body, stepHeight: number): boolean {
  const { floor } = roomAt(
    surroundingsOf(near, body, 0, stepHeight).ground,
    body.position,
    body.radius,
  );
  return body.velocity.z <= 0 && body.position.z <= floor + LEVEL;
}

/** The XY half: where a move takes it, sliding along the walls. */
export function moveAcross({ ground, walls }: Surroundings, body: Body, motion: Vec2): Vec2 {
  const { position, radius, height } = body;
  const { center } = travel({ center: position, radius }, motion, 1, walls, SLIDING);
  // A step up and a low ceiling may each have room for it, and not both together.
  const isSqueezed = (place: Vec2): boolean => {
    const { floor, ceiling } = roomAt(ground, place, radius);
    return ceiling - Math.max(floor, position.z) < height - LEVEL;
  };
  const isRoofed = ground.some(({ ceiling }) => ceiling < Infinity);
  return isRoofed && isSqueezed(center) && !isSqueezed(position) ? copy2(position) : center;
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
  near: Nearby<Prism>,
  { position, radius, height }: Body,
  heading: Vec2,
  range: number,
  stepHeight: number,
): number | null {
  const way = scale(heading, 1 / Math.hypot(heading.x, heading.y));
  const roomAfter = (walked: number) => {
    const place = plus(position, way, walked);
    return roomAt(near(place, radius), place, radius);
  };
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
