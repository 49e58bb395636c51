import { createLevel, type Body, type Level } from '../../../lib/collisions/index.ts';
import { distance, plus, samePoint, scale, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Box } from '../../../lib/isometric/index.ts';
import { aStar } from '../../../lib/pathfinding/index.ts';
import { ASSIST, rectangle, RUNNING } from './corridor.ts';

export type Kind = 'wall' | 'floor' | 'stair' | 'pillar' | 'lintel';

/** The bottom of the pits. A fall ends there. */
export const DEPTH = -0.8;
/** Left, top, right, bottom, and the height of the floor, or of a lintel's underside. Where there is none, there is a pit. */
const PLAN: [Kind, number, number, number, number, number][] = [
  ['wall', -0.3, -0.3, 0, 9, 2.8],
  ['wall', 0, -0.3, 11, 0, 2.8],
  ['floor', 0, 4, 5, 9, 0],
  ['floor', 5, 4, 7, 6, 0],
  ['floor', 5, 8, 7, 9, 0],
  ['floor', 7, 4, 11, 9, 0],
  ['stair', 0, 3, 2, 4, 0.25],
  ['stair', 0, 2, 2, 3, 0.5],
  ['stair', 0, 0, 4, 2, 0.75],
  ['stair', 6.4, 0, 8, 2, 0.75],
  ['stair', 8, 0, 9, 2, 1],
  ['stair', 9, 0, 11, 4, 1.25],
  ['pillar', 2.15, 6.15, 2.85, 6.85, 1.6],
  ['pillar', 8.15, 6.15, 8.85, 6.85, 1.6],
  ['lintel', 0, 2, 2, 2.3, 2.3],
];

export const PARTS: { kind: Kind; box: Box }[] = PLAN.map(([kind, left, top, right, bottom, z]) => ({
  kind,
  box: {
    min: { x: left, y: top, z: { lintel: z, pillar: 0 }[kind as string] ?? DEPTH },
    max: { x: right, y: bottom, z: kind === 'lintel' ? 2.6 : z },
  },
}));
const SECTORS = PLAN.map(([kind, left, top, right, bottom, z]) => ({
  polygon: rectangle(left, top, right, bottom),
  ...(kind === 'lintel' ? { floor: DEPTH, ceiling: z } : { floor: z }),
}));
const LEVELS: Level[] = [0, ASSIST].map((jumpAssist) => createLevel(SECTORS, { jumpAssist }));

export const IDOL = { x: 10, y: 1, z: 1.25 };
const GUARD_SPEED = 2.1;

export type Game = { hero: Body; guard: Body; news: 'caught' | 'fell' | 'won' | null };

const standing = (x: number, y: number): Body => ({
  position: { x, y, z: 0 },
  velocity: { x: 0, y: 0, z: 0 },
  radius: 0.3,
  height: 1.2,
  grounded: true,
});
export const NEW_GAME: Game = { hero: standing(1.5, 7.5), guard: standing(10.5, 7.5), news: null };

/** The height at a tile's centre. */
function floorAt({ x, y }: Vec2): number {
  return Math.max(
    ...PARTS.filter(
      ({ kind, box: { min, max } }) => kind !== 'lintel' && x > min.x && x < max.x && y > min.y && y < max.y,
    ).map(({ box }) => box.max.z),
  );
}

const WAYS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);

/** The tile that holds a body up. On an edge, that is not the one under its middle. Over a pit it is the nearest. */
function tileOf({ position, radius }: Body): Vec2 {
  const middle = { x: Math.floor(position.x) + 0.5, y: Math.floor(position.y) + 0.5 };
  const gapTo = ({ x, y }: Vec2): number =>
    Math.hypot(Math.max(0, Math.abs(x - position.x) - 0.5), Math.max(0, Math.abs(y - position.y) - 0.5));
  const floors = [middle, ...WAYS.map((way) => plus(middle, way))]
    .map((tile) => ({ tile, z: floorAt(tile), gap: gapTo(tile) }))
    .filter(({ z }) => z > DEPTH && z <= position.z + 0.01)
    .sort((a, b) => a.gap - b.gap);
  const [highest] = floors.filter(({ gap }) => gap <= radius).sort((a, b) => b.z - a.z);
  return (highest ?? floors[0])?.tile ?? middle;
}

type Route = (Vec2 & { z: number })[];

function routeBetween(start: Vec2, goal: Vec2): Route {
  const route = aStar<Vec2>({
    start,
    isGoal: (tile) => distance(tile, goal) === 0,
    key: ({ x, y }) => 100 * x + y,
    heuristic: (tile) => distance(tile, goal),
    neighbors(from) {
      const canStep = (x: number, y: number): boolean =>
        Math.abs(floorAt({ x: from.x + x, y: from.y + y }) - floorAt(from)) <= 0.3;
      return WAYS.filter(({ x, y }) => canStep(x, y) && canStep(x, 0) && canStep(0, y)).map(({ x, y }) => ({
        node: { x: from.x + x, y: from.y + y },
        cost: Math.hypot(x, y),
      }));
    },
  });
  return (route?.path ?? []).map((tile) => ({ ...tile, z: floorAt(tile) })).filter(({ z }) => z > DEPTH);
}

let latest: { start: Vec2; goal: Vec2; route: Route } | null = null;

/** The guard's way to the hero, by tiles that it can walk between. It never jumps, so there may be none. */
export function huntOf({ hero, guard }: Game): Route {
  const [start, goal] = [tileOf(guard), tileOf(hero)];
  // The search is run again only when one of them steps onto a new tile.
  if (!latest || !samePoint(latest.start, start) || !samePoint(latest.goal, goal))
    latest = { start, goal, route: routeBetween(start, goal) };
  return latest.route;
}

const atSpeed = (way: Vec2, speed: number): Vec2 => scale(way, speed / (Math.hypot(way.x, way.y) || 1));

export type Controls = { heading: Vec2; jump: boolean; assist: boolean; hunts: boolean };

export function play(game: Game, { heading, jump, assist, hunts }: Controls, dt: number): Game {
  const route = hunts ? huntOf(game) : [];
  const { position } = game.guard;
  const aim = route.length > 1 ? route[1] : route.length === 1 ? game.hero.position : position;
  const intents = [
    { move: atSpeed(heading, RUNNING), jump },
    { move: atSpeed({ x: aim.x - position.x, y: aim.y - position.y }, GUARD_SPEED) },
  ];
  const [hero, guard] = LEVELS[Number(assist)].step([game.hero, game.guard], intents, dt);

  const isAt = (place: Body['position'], reach: number): boolean =>
    distance(hero.position, place) < reach && Math.abs(hero.position.z - place.z) < 1;
  if (hero.position.z <= DEPTH) return { ...NEW_GAME, news: 'fell' };
  if (hunts && isAt(guard.position, 0.62)) return { ...NEW_GAME, news: 'caught' };
  return { hero, guard: guard.position.z <= DEPTH ? NEW_GAME.guard : guard, news: isAt(IDOL, 0.7) ? 'won' : game.news };
}
