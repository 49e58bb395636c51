import type { Bezier } from '../curves/index.ts';
import { armsOf, lanePose } from './arms.ts';
import { across, beside, planRoads, type Carriageway } from './carriageway.ts';
import { checkNetwork } from './check-network.ts';
import { corner, line, sweep } from './join.ts';
import type { Link } from './links.ts';
import { LANE_WIDTH, type Anchor, type Network, type RoadEnd } from './network.ts';
import { turnsFrom } from './turns.ts';

/** 43 km/h on a road, and 32 km/h through an anchor. */
const ROAD_SPEED = 12;
const ANCHOR_SPEED = 9;

/** The node that one lane has at a connection point. */
function nodeAt({ anchor, arm }: RoadEnd, way: 'in' | 'out', lane: number): string {
  return `${anchor}.${arm}.${way}${lane}`;
}

function link(
  kind: Link['kind'],
  from: string,
  to: string,
  path: Bezier[],
  speed: number,
): Link {
  return { id: `${from} ${to}`, kind, from, to, path, speed };
}

function anchorLinks(anchor: Anchor): Link[] {
  const arms = armsOf(anchor);
  const mouth = (arm: number, way: 'in' | 'out', lane: number): string =>
    `${nodeAt({ anchor: anchor.id, arm }, way, lane)}.mouth`;
  const links: Link[] = [];
  for (const [index, arm] of arms.entries()) {
    for (const way of ['in', 'out'] as const) {
      for (let lane = 0; lane < arm[way]; lane++) {
        const [inner, outer] = [arm.mouth, arm.reach].map((ahead) =>
          lanePose(arm, way, lane, ahead),
        );
        const [gate, inside] = [
          nodeAt({ anchor: anchor.id, arm: index }, way, lane),
          mouth(index, way, lane),
        ];
        const straight =
          way === 'in'
            ? link('lane', gate, inside, [line(outer, inner)], ANCHOR_SPEED)
            : link('lane', inside, gate, [line(inner, outer)], ANCHOR_SPEED);
        if (anchor.kind === 'stop')
          straight[way === 'in' ? 'destination' : 'origin'] = anchor.id;
        links.push(straight);
      }
    }
    for (const { move, lane, toArm, toLane } of turnsFrom(anchor, index)) {
      const from = lanePose(arm, 'in', lane, arm.mouth);
      const to = lanePose(arms[toArm], 'out', toLane, arms[toArm].mouth);
      const path = move === 'straight' ? [sweep(from, to)] : corner(from, to);
      links.push(
        link('turn', mouth(index, 'in', lane), mouth(toArm, 'out', toLane), path, ANCHOR_SPEED),
      );
    }
  }
  return links;
}

function roadLinks(side: Carriageway): Link[] {
  const { ruler, zone } = side;
  const middleOf = (lane: number): number => (lane + 0.5) * LANE_WIDTH;
  const [starts, ends] = side.lanes.map((count, end) =>
    Array.from({ length: count }, (_, lane) =>
      end ? nodeAt(side.to, 'in', lane) : nodeAt(side.from, 'out', lane),
    ),
  );
  const straight = (from: string, to: string, lane: number, span: [number, number]): Link =>
    link('lane', from, to, beside(ruler, ...span, middleOf(lane)), ROAD_SPEED);
  if (starts.length === 1 && ends.length === 1)
    return [straight(starts[0], ends[0], 0, [0, ruler.length])];
  return [
    ...starts.map((start, lane) => straight(start, `${start}.zone`, lane, [0, zone[0]])),
    ...starts.flatMap((start, before) =>
      ends.map((end, after) => {
        const path = across(side, middleOf(before), middleOf(after));
        return link(
          before === after ? 'lane' : 'change',
          `${start}.zone`,
          `${end}.zone`,
          path,
          ROAD_SPEED,
        );
      }),
    ),
    ...ends.map((end, lane) => straight(`${end}.zone`, end, lane, [zone[1], ruler.length])),
  ];
}

/** The graph that vehicles use: a link for each length of lane, each turn and each change of lane. */
export function laneGraph(network: Network): Link[] {
  checkNetwork(network);
  const roads = planRoads(network).flatMap(({ road, sides, tight }) =>
    sides
      .flatMap(roadLinks)
      .map((one) => (road.closed || tight ? { ...one, closed: true } : one)),
  );
  return [...network.anchors.flatMap(anchorLinks), ...roads];
}
