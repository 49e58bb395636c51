// Getting a circle out of the walls that it starts in.
import {
  clamp,
  clearanceOf,
  dot2,
  magnitude,
  plus,
  scale,
  type Clearance,
  type Vec2,
} from '../geometry/index.ts';
import type { Circle, Wall } from './sweep.ts';

/** An overlap of less than this share of the radius is rounding. */
const ROUNDING = 1e-10;
const HALVINGS = 40;

/** The overlap that counts as none, for a circle that is about to go this far. */
export function slackOf({ center, radius }: Circle, distance = 0): number {
  const size = Math.abs(center.x) + Math.abs(center.y) + distance;
  return Math.min(radius / 1000, ROUNDING * radius + 8 * Number.EPSILON * size);
}

/**
 * The shortest move that leaves a circle clear of all the walls at once, or null if there is none
 * within its radius. When a wall forbids the best move so far, the new best just touches that wall.
 */
function shortestEscape(
  walls: readonly Clearance[],
  radius: number,
  slack: number,
): Vec2 | null {
  let move = { x: 0, y: 0 };
  for (const [index, { gap, normal }] of walls.entries()) {
    if (gap + dot2(move, normal) >= radius - slack) continue;
    const touching = scale(normal, radius - gap);
    const along = { x: -normal.y, y: normal.x };
    let [low, high] = [-Infinity, Infinity];
    for (const other of walls.slice(0, index)) {
      const short = radius - other.gap - dot2(touching, other.normal);
      const gain = dot2(along, other.normal);
      if (Math.abs(gain) < ROUNDING) {
        if (short > slack) return null;
      } else if (gain > 0) low = Math.max(low, short / gain);
      else high = Math.min(high, short / gain);
    }
    if (low > high + slack) return null;
    move = plus(touching, along, clamp(0, low, high));
  }
  return magnitude(move) <= radius + slack ? move : null;
}

/**
 * The circle, moved clear of the walls. Where they leave no room for it, the result is the largest
 * circle that does fit, so that it can still move, and never deeper in.
 */
export function pushOut(circle: Circle, walls: readonly Wall[]): Circle {
  const { center, radius } = circle;
  const slack = slackOf(circle);
  const near = walls
    .map((wall) => clearanceOf(wall, center))
    .filter(({ gap }) => gap < 2 * radius);
  let fits = near.reduce((least, { gap }) => Math.min(least, gap), radius);
  if (fits >= radius - slack / 2) return circle;

  let best = { center, radius: fits };
  for (
    let round = 0, tried = radius, tooLarge = radius;
    round < HALVINGS && fits < tooLarge;
    round++
  ) {
    const move = shortestEscape(near, tried, slack / 4);
    if (move) [best, fits] = [{ center: plus(center, move), radius: tried }, tried];
    else tooLarge = tried;
    tried = (fits + tooLarge) / 2;
  }
  return best;
}
