import { clamp, distance, lerp, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Actor, Box } from '../../../lib/isometric/index.ts';

/** Up the stairs and back, then round through the arches. */
const ROUTE = [
  [9.1, 5],
  [2.4, 5],
  [6.5, 5],
  [6.5, 0.8],
  [11.9, 0.8],
  [11.9, 9.5],
  [9.1, 9.5],
].map(([x, y]) => ({ x, y }));
const LEGS = ROUTE.map((from, index) => ({ from, to: ROUTE[(index + 1) % ROUTE.length] }));
const LAP = LEGS.reduce((sum, { from, to }) => sum + distance(from, to), 0);
const RADIUS = 0.28;
/** How steeply it rises on the way to a step, in height for each tile. */
const CLIMB = 2.5;

/** On top of whatever it is over, and already rising as it comes near. */
function heightAt({ x, y }: Vec2, treads: readonly Box[]): number {
  const heights = treads.map(({ min, max }) => {
    const gap = Math.max(Math.abs(x - clamp(x, min.x, max.x)), Math.abs(y - clamp(y, min.y, max.y)));
    return max.z - CLIMB * Math.max(0, gap - RADIUS);
  });
  return Math.max(0, ...heights);
}

export type Stroll = { actor: Actor; heading: Vec2; walked: number };

export function strollAfter(walked: number, treads: readonly Box[]): Stroll {
  let [left, leg] = [walked % LAP, 0];
  for (; leg < LEGS.length - 1 && left > distance(LEGS[leg].from, LEGS[leg].to); leg++) {
    left -= distance(LEGS[leg].from, LEGS[leg].to);
  }
  const { from, to } = LEGS[leg];
  const place = lerp(from, to, left / distance(from, to));
  return {
    actor: { position: { ...place, z: heightAt(place, treads) }, radius: RADIUS, height: 1.5 },
    heading: { x: Math.sign(to.x - from.x), y: Math.sign(to.y - from.y) },
    walked,
  };
}
