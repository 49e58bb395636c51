import type { Bezier } from '../curves/index.ts';
import { weld } from '../curves/internal.ts';
import type { Vec2 } from '../geometry/index.ts';
import { anchorShape, type AnchorShape } from './anchor-shape.ts';
import { across, beside, planRoads, type Carriageway, type RoadPlan } from './carriageway.ts';
import { checkNetwork } from './check-network.ts';
import { CENTRE_GAP, divider, outlineOf, type Marking } from './marking.ts';
import { LANE_WIDTH, type Network } from './network.ts';

/** The ground that a road covers, and its paint. */
export type RoadShape = {
  /** The road's id. */
  id: number;
  /** The line between its two directions, from its `from` to its `to`. */
  centre: Bezier[];
  /** A closed path round the asphalt. */
  outline: Bezier[];
  /** The paint on it. */
  markings: Marking[];
  /** A place where it bends too tightly for its width, or null. Such a road counts as closed. */
  tight: Vec2 | null;
};

function edgeOf(side: Carriageway): Bezier[] {
  const { ruler, zone } = side;
  const [before, after] = side.lanes.map((count) => count * LANE_WIDTH);
  if (before === after) return beside(ruler, 0, ruler.length, before);
  return weld([
    ...beside(ruler, 0, zone[0], before),
    ...across(side, before, after),
    ...beside(ruler, zone[1], ruler.length, after),
  ]);
}

function dividersOf({ ruler, zone, lanes: [before, after] }: Carriageway): Marking[] {
  return Array.from({ length: Math.max(before, after) - 1 }, (_, index) => {
    const lane = index + 1;
    const [from, to] = [lane < before ? 0 : zone[1], lane < after ? ruler.length : zone[0]];
    return divider(beside(ruler, from, to, lane * LANE_WIDTH));
  });
}

function roadShape({ road, centre, sides, tight }: RoadPlan): RoadShape {
  const edges = sides.map(edgeOf);
  const isTwoWay = sides.every(({ lanes }) => lanes[0] > 0);
  const markings = [
    ...edges.map((path): Marking => ({ kind: 'edge', path })),
    ...(isTwoWay ? sides : []).map(({ ruler }): Marking => ({
      kind: 'centre',
      path: beside(ruler, 0, ruler.length, CENTRE_GAP),
    })),
    ...sides.flatMap(dividersOf),
  ];
  return { id: road.id, centre, outline: outlineOf(edges), markings, tight };
}

/** All that is needed to draw a network, in the order of its anchors and its roads. Lanes are 3.5 m wide. */
export function roadShapes(network: Network): { anchors: AnchorShape[]; roads: RoadShape[] } {
  checkNetwork(network);
  return {
    anchors: network.anchors.map(anchorShape),
    roads: planRoads(network).map(roadShape),
  };
}
