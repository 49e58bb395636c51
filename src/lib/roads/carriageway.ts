/*
 * One direction of a road: all that lies to the right of its centre line. Lanes change, begin and
 * end only in a zone in the middle.
 *
 *     ══════════════════════════════════════
 *       0 →      ╲ ╱      0 →
 *     ─ ─ ─ ─ ─   ╳    ╭────────────────────
 *       1 →      ╱   ╭─╯
 *     ───────────────╯
 *              │ zone  │
 */
import { offset, type Bezier, type Placement } from '../curves/index.ts';
import {
  reversePath,
  rulerOf,
  stepFrom,
  traceOffset,
  weld,
  type Ruler,
} from '../curves/internal.ts';
import type { Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { armsOf, connectionOf, type ConnectionPoint } from './arms.ts';
import { sweep } from './join.ts';
import { LANE_WIDTH, type Network, type Road, type RoadEnd } from './network.ts';

/** Two centimetres. */
const PAINT = { tolerance: 0.02 };
/** A zone is this long, and as long again for each lane that can be crossed in it. */
const ZONE_STEP = 8;
const MOST_OF_ROAD = 0.7;
const BLEND_PIECES = 4;
const LONGEST = 200_000;

export type Carriageway = {
  from: RoadEnd;
  to: RoadEnd;
  ruler: Ruler;
  /** How many lanes it starts and ends with. */
  lanes: [number, number];
  /** Distances along the centre line. */
  zone: [number, number];
};

export type RoadPlan = {
  road: Road;
  centre: Bezier[];
  sides: [Carriageway, Carriageway];
  tight: Vec2 | null;
};

/** The line that runs a fixed way to the right of part of the centre line. */
export function beside(ruler: Ruler, from: number, to: number, aside: number): Bezier[] {
  return weld(ruler.slice(from, to).flatMap((curve) => offset(curve, aside, PAINT)));
}

/** A line through the zone that eases from one offset to another. */
export function across({ ruler, zone }: Carriageway, before: number, after: number): Bezier[] {
  if (before === after) return beside(ruler, ...zone, before);
  const at = (share: number): Vec2 =>
    stepFrom(
      ruler.poseAt(zone[0] + share * (zone[1] - zone[0])),
      0,
      before + (after - before) * share * share * (3 - 2 * share),
    );
  const nudge = 1e-4;
  const joints = Array.from({ length: BLEND_PIECES + 1 }, (_, index) => {
    const [here, back, on] = [0, -nudge, nudge].map((step) => at(index / BLEND_PIECES + step));
    const handle = (sign: number): Vec2 => ({
      x: here.x + (sign * (on.x - back.x)) / (6 * nudge * BLEND_PIECES),
      y: here.y + (sign * (on.y - back.y)) / (6 * nudge * BLEND_PIECES),
    });
    return [handle(-1), here, handle(1)];
  });
  return joints.slice(1).map(([handle, end], i) => [joints[i][1], joints[i][2], handle, end]);
}

function carriageway(
  from: RoadEnd,
  to: RoadEnd,
  centre: Bezier[],
  lanes: [number, number],
): Carriageway {
  const ruler = rulerOf(centre);
  const length = Math.min(MOST_OF_ROAD * ruler.length, ZONE_STEP * Math.max(1, ...lanes));
  return {
    from,
    to,
    ruler,
    lanes,
    zone: [(ruler.length - length) / 2, (ruler.length + length) / 2],
  };
}

/** A place where the edge would have to run backward, since the bend's radius is less than the width. */
function findTightBend({ ruler, lanes, zone }: Carriageway): Vec2 | null {
  const parts = [
    [0, zone[0], lanes[0]],
    [zone[0], zone[1], Math.max(...lanes)],
    [zone[1], ruler.length, lanes[1]],
  ];
  for (const [from, to, count] of parts) {
    for (const curve of ruler.slice(from, to)) {
      const edge = traceOffset(curve, count * LANE_WIDTH, 16);
      // A centre line that doubles straight back has no curvature, and no room either.
      const folded = edge.find(
        ({ pace, dx, dy }, i) =>
          pace < 0 || (i > 0 && dx * edge[i - 1].dx + dy * edge[i - 1].dy < 0),
      );
      if (folded) return { x: folded.x, y: folded.y };
    }
  }
  return null;
}

function centreLine(
  start: ConnectionPoint,
  end: ConnectionPoint,
  via: readonly Vec2[],
): Bezier[] {
  const points = [start, ...via, end];
  const poses = points.map(({ x, y }, i): Placement => {
    if (i === 0) return start;
    if (i === points.length - 1) return { x, y, heading: end.heading + Math.PI };
    const [last, next] = [points[i - 1], points[i + 1]];
    return { x, y, heading: Math.atan2(next.y - last.y, next.x - last.x) };
  });
  return poses.slice(1).map((pose, i) => sweep(poses[i], pose));
}

export function planRoads({ anchors, roads }: Network): RoadPlan[] {
  const points = new Map(
    anchors.map((anchor) => [anchor.id, armsOf(anchor).map(connectionOf)]),
  );
  let length = 0;
  return roads.map((road) => {
    const { from, to, via = [] } = road;
    const [start, end] = [from, to].map(({ anchor, arm }) => points.get(anchor)![arm]);
    const centre = centreLine(start, end, via);
    const sides: RoadPlan['sides'] = [
      carriageway(from, to, centre, [start.out, end.in]),
      carriageway(to, from, reversePath(centre), [end.out, start.in]),
    ];
    length += sides[0].ruler.length;
    if (length > LONGEST)
      throw new InputError(
        `network.roads are too long in all: the limit is ${LONGEST / 1000} km.`,
      );
    return { road, centre, sides, tight: findTightBend(sides[0]) ?? findTightBend(sides[1]) };
  });
}
