import {
  checkEach,
  checkList,
  checkNumber,
  checkObject,
  isArray,
  refuse,
  secondsToRun,
} from '../checks.ts';
import { copy3, plus3, scale, type Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { createBroadPhase } from './broad-phase.ts';
import { checkVec2, checkVec3, LARGEST } from './check-points.ts';
import { keepOutOfWalls, makeRoom, pairsOf, rangeOf, stopAtImpacts } from './crowd.ts';
import {
  distanceToLedge,
  isStanding,
  moveUpright,
  surroundingsOf,
  type Body,
} from './cylinder.ts';
import { indexSectors, type Sector } from './sectors.ts';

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
  /** The bodies `dt` seconds later, or 1 second after a longer pause, each by its own intent. Bodies that meet push each other, and however fast they go, none passes through another. At most 10,000. */
  step(bodies: readonly Body[], intents: readonly Intent[], dt: number): Body[];
  /** How far a body can walk along a heading before it falls. Null if that is past `range`, which may be 1,000 radii, or if a wall comes first. */
  ledgeAhead(body: Body, heading: Vec2, range: number): number | null;
};

const LONGEST_STEP = 1;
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

/** A plain copy that keeps the game's own fields. */
function copyOf(body: Body): Body {
  const { position, velocity, radius, height, grounded, waitingToJump } = body;
  return {
    ...body,
    position: copy3(position),
    velocity: copy3(velocity),
    radius,
    height,
    grounded,
    waitingToJump,
  };
}

/**
 * Physics for a world of upright walls and level floors, in which XY and Z are tested apart.
 *
 * @param sectors - At most 250,000. They are copied and indexed, so a step costs only what is near the bodies.
 */
export function createLevel(sectors: readonly Sector[], rules: LevelRules = {}): Level {
  const near = indexSectors(sectors);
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
    const ledge = stride > 0 ? distanceToLedge(near, body, move, range, stepHeight) : null;
    // Hold on while there is a ledge ahead, and room for one more stride.
    if (ledge !== null && ledge > stride) {
      return { ...body, waitingToJump: true };
    }
    const velocity = { ...body.velocity, z: jumpSpeed };
    return { ...body, velocity, grounded: false, waitingToJump: false };
  }
  // #endregion

  function tick(
    bodies: readonly Body[],
    intents: readonly Intent[],
    isFirst: boolean,
    dt: number,
  ): Body[] {
    const movers = bodies.map((before, index) => {
      const { move, jump = false } = intents[index];
      const body = considerJump(before, move, jump && isFirst, dt);
      const motion = scale(move, dt);
      const range = rangeOf(body, motion);
      const { ground, walls } = surroundingsOf(near, body, range, stepHeight);
      return { body, motion, range, ground, walls };
    });
    const pairs = pairsOf(movers, broadPhase);
    makeRoom(pairs, dt);
    for (const mover of movers) keepOutOfWalls(mover);
    stopAtImpacts(pairs);

    return movers.map(({ body, motion: { x, y }, ground }) => {
      const position = plus3(body.position, { x, y, z: 0 });
      const velocity = { x: x / dt, y: y / dt, z: body.velocity.z };
      const next = moveUpright(
        ground,
        { ...body, position, velocity },
        gravity,
        stepHeight,
        dt,
      );
      // Shoved off the edge while it waited, it forgets the jump.
      next.waitingToJump = Boolean(next.waitingToJump && next.grounded);
      return next;
    });
  }

  return {
    step(bodies, intents, dt) {
      checkList('bodies', bodies, MOST_BODIES);
      if (!isArray(intents) || intents.length !== bodies.length)
        refuse('intents', `an array of ${bodies.length}, one for each body`, intents);
      checkEach('bodies', bodies, checkBody);
      checkEach('intents', intents, (name, intent) => checkVec2(`${name}.move`, intent?.move));
      const seconds = secondsToRun(dt, LONGEST_STEP);
      const ticks = Math.ceil(seconds / LONGEST_TICK - 1e-9);
      let now = bodies.map(copyOf);
      for (const [index, body] of now.entries()) {
        body.grounded ??= isStanding(near, body, stepHeight);
        // No time passes, so the jump is kept for the next step.
        if (ticks <= 0 && body.grounded && intents[index].jump) body.waitingToJump = true;
      }
      for (let done = 0; done < ticks; done++)
        now = tick(now, intents, done === 0, seconds / ticks);
      return now;
    },
    ledgeAhead(body, heading, range) {
      checkBody('body', body);
      checkVec2('heading', heading);
      if (heading.x === 0 && heading.y === 0)
        throw new InputError('heading is zero, so it has no direction.');
      checkNumber('range', range, 0, FARTHEST_LOOK * body.radius);
      return distanceToLedge(near, body, heading, range, stepHeight);
    },
  };
}
