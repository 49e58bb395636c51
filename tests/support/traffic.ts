// Watches traffic from outside, by its poses alone.
import { airport, MOST_GATES, PLANE } from '../../src/components/roads/world/airport.ts';
import { LOOP } from '../../src/components/roads/world/loop.ts';
import { CROSSROADS, townWith } from '../../src/components/roads/world/networks.ts';
import { laneGraph } from '../../src/lib/roads/index.ts';

export const CAR = { length: 4.6, width: 1.9, acceleration: 3, braking: 4.5 };

const town = (name, demand, works) => ({ name, links: laneGraph(townWith(works)), start: { demand } });

/** Each figure's scenes, at the most demand that it allows. */
export const PRESETS = [
  { name: 'loop', links: LOOP, start: { roamers: 24 } },
  { name: 'crossroads', links: laneGraph(CROSSROADS), start: { demand: 60 } },
  town('town', 80, { eastRoad: true }),
  town('town, high street closed', 80, { eastRoad: true, highStreetClosed: true }),
  town('split world', 60, {}),
  town('split world, crossing widened', 60, { wideCrossing: true }),
  town('split world, high street closed', 60, { highStreetClosed: true }),
  ...Array.from({ length: MOST_GATES }, (_, gate) => ({
    name: `airport of ${gate + 1}`,
    links: airport(gate + 1),
    vehicle: PLANE,
    start: { demand: 4 },
  })),
];

function cornersOf({ x, y, heading }, { length, width }) {
  const [cos, sin] = [Math.cos(heading) / 2, Math.sin(heading) / 2];
  return [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ].map(([ahead, aside]) => ({
    x: x + ahead * length * cos - aside * width * sin,
    y: y + ahead * length * sin + aside * width * cos,
  }));
}

const side = (a, b, point) => (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);

/** Clips one body by each side of the other, and sees whether anything is left. */
export function bodiesOverlap(a, b, type = CAR) {
  if ((a.x - b.x) ** 2 + (a.y - b.y) ** 2 > type.length ** 2 + type.width ** 2) return false;
  const window = cornersOf(a, type);
  let left = cornersOf(b, type);
  for (const [index, from] of window.entries()) {
    const to = window[(index + 1) % 4];
    left = left.flatMap((point, i, all) => {
      const next = all[(i + 1) % all.length];
      const [here, there] = [side(from, to, point), side(from, to, next)];
      const share = here / (here - there);
      const crossing = { x: point.x + share * (next.x - point.x), y: point.y + share * (next.y - point.y) };
      return [...(here >= 0 ? [point] : []), ...(here >= 0 !== there >= 0 ? [crossing] : [])];
    });
  }
  return left.length > 0;
}

/** Runs in tenths of a second. A vehicle stands for as long as it stays within half a metre of one spot. */
export function watch(traffic, first, seconds, type = CAR) {
  const seen = { state: first, overlaps: 0, longestStand: 0, hardestBraking: 0 };
  const known = new Map();
  const reach = Math.hypot(type.length, type.width);
  for (let tick = 0; tick < 10 * seconds; tick++) {
    const state = (seen.state = traffic.step(seen.state, 0.1));
    const poses = traffic.poses(state);
    for (const [index, { id, speed }] of state.vehicles.entries()) {
      const pose = poses[index];
      for (let other = 0; other < index; other++)
        if (Math.abs(pose.x - poses[other].x) < reach && bodiesOverlap(pose, poses[other], type)) seen.overlaps++;
      const last = known.get(id) ?? { pose, time: state.time, speed: 0 };
      seen.longestStand = Math.max(seen.longestStand, state.time - last.time);
      seen.hardestBraking = Math.max(seen.hardestBraking, (last.speed - speed) / 0.1);
      const hasMoved = Math.hypot(pose.x - last.pose.x, pose.y - last.pose.y) > 0.5;
      if (hasMoved) [last.pose, last.time] = [pose, state.time];
      last.speed = speed;
      known.set(id, last);
    }
  }
  return seen;
}
