import { checkNumber, checkObject, isArray, refuse } from '../checks.ts';
import { scale, type Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { createBroadPhase } from './broad-phase.ts';
import { checkVec2, checkVec3, LARGEST } from './check-points.ts';
import { distanceToLedge, moveAcross, moveUpright, type Body } from './cylinder.ts';
import { readSectors, type Sector } from './sectors.ts';

/** What a body is trying to do. */
export type Intent = {
  /** The velocity that it wants across the floor. */
  move: Vec2;
  /** True when the key goes down. In the air it does nothing. */
  jump?: boolean;
};

/** In the level's own units. The defaults suit bodies about 1 tall. */
export type LevelRules = {
  /** The default is 25. */
  gravity?: number;
  /** The default is 7. */
  jumpSpeed?: number;
  /** A body walks up and down this much without a jump or a fall. The default is 0.3. */
  stepHeight?: number;
  /** A jump asked for this near a ledge, while heading for it, waits for the edge. The default is 0, for never. */
  jumpAssist?: number;
};

/** Fixed sectors, and the rules for moving among them. It holds no state of the bodies. */
export type Level = {
  /** The bodies `dt` seconds later, from 0 to 1, each by its own intent. Bodies that meet push each other apart. At most 10,000. */
  step(bodies: readonly Body[], intents: readonly Intent[], dt: number): Body[];
  /** How far a body can walk along a heading before it falls. Null if that is past `range`, which may be 1,000 radii, or if a wall comes first. */
  ledgeAhead(body: Body, heading: Vec2, range: number): number | null;
};

const LONGEST_TICK = 1 / 120;
const MOST_BODIES = 10_000;
const FARTHEST_LOOK = 1000;

function checkBody(name: string, body: Body): void {
  checkObject(name, body);
  checkVec3(`${name}.position`, body.position);
  checkVec3(`${name}.velocity`, body.velocity);
  checkNumber(`${name}.radius`, body.radius, 1e-30, LARGEST);
  checkNumber(`${name}.height`, body.height, 0, LARGEST);
}

/**
 * Physics for a world of upright walls and level floors, in which XY and Z are tested apart.
 *
 * @param sectors - At most 10,000. They are copied.
 */
export function createLevel(sectors: readonly Sector[], rules: LevelRules = {}): Level {
  const prisms = readSectors(sectors);
  checkObject('rules', rules);
  const { gravity = 25, jumpSpeed = 7, stepHeight = 0.3, jumpAssist = 0 } = rules;
  for (const [name, value] of Object.entries({ gravity, jumpSpeed, stepHeight, jumpAssist }))
    checkNumber(`rules.${name}`, value, 0, LARGEST);
  const broadPhase = createBroadPhase();

  // #region assist
  function considerJump(body: Body, move: Vec2, asked: boolean, dt: number): Body {
    if (!body.grounded || !(asked || body.waitingToJump)) return body;
    const stride = Math.hypot(move.x, move.y) * dt;
    const range = Math.min(jumpAssist, FARTHEST_LOOK * body.radius);
    const ledge = stride > 0 ? distanceToLedge(prisms, body, move, range, stepHeight) : null;
    // Hold on while there is a ledge ahead, and room for one more stride.
    if (ledge !== null && ledge > stride) {
      return { ...body, waitingToJump: true };
    }
    const velocity = { ...body.velocity, z: jumpSpeed };
    return { ...body, velocity, grounded: false, waitingToJump: false };
  }
  // #endregion

  /** Half of each overlap, along the line between the centres. */
  function shovesOf(bodies: readonly Body[]): Vec2[] {
    const shoves = bodies.map(() => ({ x: 0, y: 0 }));
    if (bodies.length < 2) return shoves;
    const pairs = broadPhase.pairs(
      Float64Array.from(
        bodies.flatMap(({ position: { x, y }, radius }) => [
          x - radius,
          y - radius,
          x + radius,
          y + radius,
        ]),
      ),
    );
    for (let at = 0; at < pairs.length; at += 2) {
      const [a, b] = [bodies[pairs[at]], bodies[pairs[at + 1]]];
      const [dx, dy] = [b.position.x - a.position.x, b.position.y - a.position.y];
      const gap = Math.hypot(dx, dy);
      const half = (a.radius + b.radius - gap) / 2;
      if (
        half <= 0 ||
        a.position.z >= b.position.z + b.height ||
        b.position.z >= a.position.z + a.height
      )
        continue;
      const push = gap > 0 ? scale({ x: dx, y: dy }, half / gap) : { x: half, y: 0 };
      for (const [index, sign] of [
        [pairs[at], -1],
        [pairs[at + 1], 1],
      ]) {
        shoves[index] = {
          x: shoves[index].x + sign * push.x,
          y: shoves[index].y + sign * push.y,
        };
      }
    }
    return shoves;
  }

  return {
    step(bodies, intents, dt) {
      if (!isArray(bodies) || bodies.length > MOST_BODIES)
        refuse('bodies', `an array of at most ${MOST_BODIES} bodies`, bodies);
      if (!isArray(intents) || intents.length !== bodies.length)
        refuse('intents', `an array of ${bodies.length}, one for each body`, intents);
      for (const [index, body] of bodies.entries()) {
        checkBody(`bodies[${index}]`, body);
        checkVec2(`intents[${index}].move`, intents[index]?.move);
      }
      checkNumber('dt', dt, 0, 1);
      let now = [...bodies];
      const ticks = Math.ceil(dt / LONGEST_TICK - 1e-9);
      for (let tick = 0, h = dt / ticks; tick < ticks; tick++) {
        const shoves = shovesOf(now);
        now = now.map((body, index) => {
          const { move, jump = false } = intents[index];
          const motion = { x: move.x * h + shoves[index].x, y: move.y * h + shoves[index].y };
          const moved = moveAcross(
            prisms,
            considerJump(body, move, jump && tick === 0, h),
            motion,
            stepHeight,
          );
          const velocity = {
            x: (moved.position.x - body.position.x) / h,
            y: (moved.position.y - body.position.y) / h,
            z: moved.velocity.z,
          };
          const next = moveUpright(prisms, { ...moved, velocity }, gravity, stepHeight, h);
          // Shoved off the edge while it waited, it forgets the jump.
          return { ...next, waitingToJump: Boolean(next.waitingToJump && next.grounded) };
        });
      }
      return now;
    },
    ledgeAhead(body, heading, range) {
      checkBody('body', body);
      checkVec2('heading', heading);
      if (heading.x === 0 && heading.y === 0)
        throw new InputError('heading is zero, so it has no direction.');
      checkNumber('range', range, 0, FARTHEST_LOOK * body.radius);
      return distanceToLedge(prisms, body, heading, range, stepHeight);
    },
  };
}
