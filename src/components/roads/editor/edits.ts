// Each edit gives a new network, or the same one if it cannot be made.
import { clamp, distance, wrapAngle, type Vec2 } from '../../../lib/geometry/index.ts';
import { InputError } from '../../../lib/index.ts';
import {
  connectionPoints,
  type Anchor,
  type ConnectionPoint,
  type Network,
  type Road,
  type RoadEnd,
} from '../../../lib/roads/index.ts';
import { tidyNetwork } from '../../../lib/roads/internal.ts';
import { anchor, TOWN_VIEW } from '../world/networks.ts';
import { TINTS } from '../world/tints.ts';

export const MOST_ANCHORS = 16;
/** In metres, between the middles of two anchors. */
const CLOSEST = 22;

export type Port = ConnectionPoint & RoadEnd;

/** A checked copy, if the editor has room for it. */
export function fitEditor(given: Network): Network {
  const network = tidyNetwork(given);
  const { width, height } = TOWN_VIEW;
  if (network.anchors.length > MOST_ANCHORS)
    throw new InputError(`It has ${network.anchors.length} anchors, and the editor holds ${MOST_ANCHORS}.`);
  const points = [...network.anchors, ...network.roads.flatMap(({ via = [] }) => via)];
  const outside = points.find(({ x, y }) => x !== clamp(x, 0, width) || y !== clamp(y, 0, height));
  if (outside)
    throw new InputError(
      `It has a point at ${outside.x}, ${outside.y}, and the editor runs from 0, 0 to ${width}, ${height}.`,
    );
  return network;
}

function unusedId(things: readonly { id: number }[]): number {
  let id = 0;
  while (things.some((thing) => thing.id === id)) id++;
  return id;
}

/** A stop's id picks its colour, so a new one takes the colour that is least used. */
function stopId({ anchors }: Network): number {
  const sharing = (id: number): number =>
    anchors.filter((one) => one.kind === 'stop' && one.id % TINTS === id % TINTS).length;
  const ids = Array.from({ length: MOST_ANCHORS + TINTS }, (_, id) => id);
  return ids.filter((id) => anchors.every((one) => one.id !== id)).sort((a, b) => sharing(a) - sharing(b))[0];
}

export function changeAnchor(network: Network, id: number, change: Partial<Anchor>): Network {
  return { ...network, anchors: network.anchors.map((one) => (one.id === id ? { ...one, ...change } : one)) };
}

export function changeRoad(network: Network, id: number, change: Partial<Road>): Network {
  return { ...network, roads: network.roads.map((one) => (one.id === id ? { ...one, ...change } : one)) };
}

export const snap = ({ x, y }: Vec2): Vec2 => ({ x: Math.round(x), y: Math.round(y) });

export function moveAnchor(network: Network, id: number, to: Vec2): Network {
  const isCrowded = network.anchors.some((other) => other.id !== id && distance(other, to) < CLOSEST);
  return isCrowded ? network : changeAnchor(network, id, snap(to));
}

/** An arm that is one-way stays so, or its road would have lanes that lead nowhere. */
export function setLanes(network: Network, { id, arms }: Anchor, count: number): Network {
  return changeAnchor(network, id, { arms: arms.map((arm) => ({ in: arm.in && count, out: arm.out && count })) });
}

/** On the most open ground, away from anchors and from the points given. */
export function addAnchor(network: Network, kind: Anchor['kind'], used: readonly Vec2[]): Network {
  if (network.anchors.length >= MOST_ANCHORS) return network;
  let best = { x: 0, y: 0, room: -1 };
  for (let x = 20; x <= TOWN_VIEW.width - 20; x += 5) {
    for (let y = 20; y <= TOWN_VIEW.height - 20; y += 5) {
      const room = Math.min(1000, ...[...network.anchors, ...used].map((point) => distance(point, { x, y })));
      if (room > best.room) best = { x, y, room };
    }
  }
  const added = anchor(
    kind === 'stop' ? stopId(network) : unusedId(network.anchors),
    kind,
    best.x,
    best.y,
    best.x > TOWN_VIEW.width / 2 ? 180 : 0,
  );
  return { ...network, anchors: [...network.anchors, added] };
}

export function demolishAnchor({ anchors, roads }: Network, id: number): Network {
  return {
    anchors: anchors.filter((one) => one.id !== id),
    roads: roads.filter(({ from, to }) => from.anchor !== id && to.anchor !== id),
  };
}

export function demolishRoad(network: Network, id: number): Network {
  return { ...network, roads: network.roads.filter((one) => one.id !== id) };
}

export function freePorts({ anchors, roads }: Network): Port[] {
  const taken = roads.flatMap(({ from, to }) => [from, to]);
  return anchors
    .flatMap((one) => connectionPoints(one).map((point, arm) => ({ ...point, anchor: one.id, arm })))
    .filter((port) => !taken.some((end) => end.anchor === port.anchor && end.arm === port.arm));
}

export function canJoin(a: Port, b: Port): boolean {
  return a.anchor !== b.anchor && a.out > 0 === b.in > 0 && a.in > 0 === b.out > 0;
}

export function join(network: Network, a: RoadEnd, b: RoadEnd): Network {
  const [from, to] = [a, b].map(({ anchor: id, arm }) => ({ anchor: id, arm }));
  return { ...network, roads: [...network.roads, { id: unusedId(network.roads), from, to }] };
}

/** The free pair that is nearest, counting each radian that a road would have to turn as 30 m. */
export function easiestJoin(network: Network, id: number): [Port, Port] | undefined {
  const ports = freePorts(network);
  const turn = (from: Port, to: Port): number =>
    Math.abs(wrapAngle(Math.atan2(to.y - from.y, to.x - from.x) - from.heading));
  const effort = ([a, b]: [Port, Port]): number => distance(a, b) + 30 * (turn(a, b) + turn(b, a));
  return ports
    .filter((port) => port.anchor === id)
    .flatMap((a) => ports.filter((b) => canJoin(a, b)).map((b): [Port, Port] => [a, b]))
    .sort((p, q) => effort(p) - effort(q))[0];
}
