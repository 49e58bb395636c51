// The contacts of a crowd, solved together: the moves nearest to the wanted ones that overlap nothing.
import {
  clearanceOf,
  copy2,
  dot2,
  magnitude,
  minus,
  nearestOnSegment,
  ORIGIN,
  plus,
  rotate,
  scale,
  type Clearance,
  type Vec2,
} from '../geometry/index.ts';
import type { BroadPhase } from './broad-phase.ts';
import { LARGEST } from './check-points.ts';
import { moveAcross, type Body, type Surroundings } from './cylinder.ts';
import { queueWeights } from './queueing.ts';
import { firstContact } from './sweep.ts';

/** A body during one tick. `motion` starts as what it wants, and ends as what it may do. */
export type Mover = Surroundings & {
  body: Body;
  motion: Vec2;
  /** The farthest that it can go in this tick, shoved or not. */
  range: number;
};

export type Pair = [Mover, Mover];

/**
 * It asks that `normal` · (a − b) be at least `least`. A wall has no b. `push` is what it has added to that
 * so far, and `yields` is the share of it that falls to a.
 */
type Limit = {
  a: Vec2;
  b: Vec2 | null;
  normal: Vec2;
  least: number;
  push: number;
  yields: number;
};

/** In one tick a body is shoved by at most this share of its radius, so a heap comes apart with no explosion. */
const MOST_SHOVE = 0.5;
/** The share of an overlap that one tick undoes. Undoing all of it makes a deep crowd shiver. */
const RECOVERY = 0.5;
const MOST_ROUNDS = 48;
/** Overshooting each correction carries a push through a deep crowd in fewer rounds. */
const OVERSHOOT = 1.5;
/** A round that changes no move by this share of the smallest radius is the last. */
const SETTLED = 1e-10;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function rangeOf({ radius }: Body, motion: Vec2): number {
  return magnitude(motion) + MOST_SHOVE * radius;
}

/** Those that could meet in this tick, in an order that does not change as they move. */
export function pairsOf(movers: readonly Mover[], broadPhase: BroadPhase): Pair[] {
  if (movers.length < 2) return [];
  const boxes = new Float64Array(4 * movers.length);
  for (const [index, { body, range }] of movers.entries()) {
    const { x, y } = body.position;
    const reach = body.radius + range;
    boxes[4 * index] = Math.max(-LARGEST, x - reach);
    boxes[4 * index + 1] = Math.max(-LARGEST, y - reach);
    boxes[4 * index + 2] = Math.min(LARGEST, x + reach);
    boxes[4 * index + 3] = Math.min(LARGEST, y + reach);
  }
  const found = broadPhase.pairs(boxes);
  const keys = new Uint32Array(found.length / 2).map(
    (_, at) => found[2 * at] * movers.length + found[2 * at + 1],
  );
  const pairs: Pair[] = [];
  for (const key of keys.sort()) {
    const a = movers[Math.floor(key / movers.length)];
    const b = movers[key % movers.length];
    const [p, q] = [a.body.position, b.body.position];
    const sharesHeight = p.z < q.z + b.body.height && q.z < p.z + a.body.height;
    const reach = a.body.radius + b.body.radius + a.range + b.range;
    if (sharesHeight && magnitude(minus(p, q)) < reach) pairs.push([a, b]);
  }
  return pairs;
}

const AT_ORIGIN = { a: ORIGIN, b: ORIGIN };

/** The line between two bodies, drawn where they would first touch or pass closest. A near miss is then not slowed. */
function limitBetween([a, b]: Pair, order: number, yields: number): Limit {
  const center = minus(a.body.position, b.body.position);
  const motion = minus(a.motion, b.motion);
  const radius = a.body.radius + b.body.radius;
  const hit = firstContact({ center, radius }, motion, AT_ORIGIN);
  const closest = nearestOnSegment(center, plus(center, motion), ORIGIN);
  const gap = magnitude(closest);
  // Bodies on one spot have no line between them, so each pair takes a different one.
  const normal =
    hit?.normal ??
    (gap > 0 ? scale(closest, 1 / gap) : rotate({ x: -1, y: 0 }, GOLDEN_ANGLE * order));
  const overlap = radius - dot2(center, normal);
  const least = Math.min(
    overlap,
    RECOVERY * overlap,
    MOST_SHOVE * Math.min(a.body.radius, b.body.radius),
  );
  return { a: a.motion, b: b.motion, normal, least, push: 0, yields };
}

function limitsFromWalls({ body, motion, range, walls }: Mover): Limit[] {
  const nearestFirst = walls
    .map((wall) => clearanceOf(wall, body.position))
    .filter(({ gap }) => gap < body.radius + range)
    .sort((p, q) => p.gap - q.gap);
  // A point on or behind a nearer wall's line, such as the seam between two tiles, must not catch it.
  const facing: Clearance[] = [];
  for (const wall of nearestFirst) {
    const isHidden = facing.some(
      ({ gap, normal }) => wall.gap * dot2(wall.normal, normal) > gap * (1 - 1e-9),
    );
    if (!isHidden) facing.push(wall);
  }
  return facing.map(({ gap, normal }) => ({
    a: motion,
    b: null,
    normal,
    least: Math.min(0, body.radius - gap),
    push: 0,
    yields: 1,
  }));
}

/** Corrects each limit in turn. A limit can take back its own push, but can never pull. It returns the largest change. */
function relax(limits: readonly Limit[], share: number): number {
  let largest = 0;
  for (const limit of limits) {
    const { a, b, normal, least, push, yields } = limit;
    const short = b
      ? least - (a.x - b.x) * normal.x - (a.y - b.y) * normal.y
      : least - dot2(a, normal);
    const change = Math.max(-push, share * short);
    if (change === 0) continue;
    limit.push += change;
    a.x += yields * change * normal.x;
    a.y += yields * change * normal.y;
    if (b) {
      b.x -= (1 - yields) * change * normal.x;
      b.y -= (1 - yields) * change * normal.y;
    }
    largest = Math.max(largest, Math.abs(change));
  }
  return largest;
}

function solve(limits: readonly Limit[], tolerance: number): void {
  for (let round = 0; round < MOST_ROUNDS; round++) {
    // The first round is exact for a lone pair, and the last few smooth out the overshooting.
    const share = round === 0 || round > MOST_ROUNDS - 4 ? 1 : OVERSHOOT;
    if (relax(limits, share) < tolerance) return;
  }
}

/** Changes the motions of the bodies that are in each other's way. */
export function makeRoom(pairs: readonly Pair[], dt: number): void {
  const weightOf = queueWeights(pairs, dt);
  const between = pairs.map((pair, order) => {
    const [a, b] = pair.map(weightOf);
    return limitBetween(pair, order, b / (a + b));
  });
  const wanted = new Map<Mover, Vec2>();
  let smallest = Infinity;
  for (const pair of pairs) {
    for (const mover of pair) {
      if (!wanted.has(mover)) wanted.set(mover, copy2(mover.motion));
      smallest = Math.min(smallest, mover.body.radius);
    }
  }
  const fromWalls = [...wanted.keys()].flatMap(limitsFromWalls);
  solve(fromWalls.concat(between), SETTLED * smallest);
  // What is left over goes to the bodies. Left to the sweep, it would rock the one in a corner.
  solve(fromWalls, SETTLED * smallest);
  const pushed = new Set(pairs.filter((_, at) => between[at].push > 0).flat());
  for (const [mover, motion] of wanted) {
    // A body that nobody pushed keeps its own move, since the sweep treats walls more exactly than a line can.
    if (!pushed.has(mover)) mover.motion = motion;
    else {
      // Taking half of a move that turns back stills any rocking that the last round left.
      const share = dot2(mover.motion, mover.body.velocity) < 0 ? 0.5 : 1;
      mover.motion = scale(
        mover.motion,
        Math.min(share, mover.range / magnitude(mover.motion)),
      );
    }
  }
}

/** Makes that share of its motion into one that the walls allow. */
export function keepOutOfWalls(mover: Mover, share = 1): void {
  const { body, motion } = mover;
  const end = share > 0 ? moveAcross(mover, body, scale(motion, share)) : body.position;
  mover.motion = minus(end, body.position);
}

/** However hard two bodies are pressed, their centres come no nearer than this share of their touching distance. */
const HARD_CORE = 0.75;
/** Bodies that are nearer than this share were put there, and may pass each other on their way out. */
const HEAPED = 0.7;

/**
 * The solver may fall short, and walls may bend a move. So sweep the real moves against each other,
 * and cut short those that would pass through. One that has been cut twice stays where it is.
 */
export function stopAtImpacts(pairs: readonly Pair[]): void {
  const cut = new Set<Mover>();
  for (let isClear = false; !isClear;) {
    isClear = true;
    for (const pair of pairs) {
      const [a, b] = pair;
      const center = minus(a.body.position, b.body.position);
      const motion = minus(a.motion, b.motion);
      const radius = a.body.radius + b.body.radius;
      const apart = magnitude(center);
      if (apart < HEAPED * radius || apart - magnitude(motion) > HARD_CORE * radius) continue;
      if (!firstContact({ center, radius: HARD_CORE * radius }, motion, AT_ORIGIN)) continue;
      const t = firstContact({ center, radius }, motion, AT_ORIGIN)?.t ?? 0;
      for (const mover of pair) {
        keepOutOfWalls(mover, cut.has(mover) ? 0 : t);
        cut.add(mover);
      }
      isClear = false;
    }
  }
}
