import {
  checkChoice,
  checkFlag,
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  checkPointWithin,
  isArray,
  refuse,
} from '../checks.ts';
import type { Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import {
  ARM_COUNTS,
  MOST_LANES,
  type Anchor,
  type Lanes,
  type Network,
  type Road,
} from './network.ts';

const MOST_ANCHORS = 500;
const MOST_VIA = 16;
const FURTHEST = 100_000;
export const LARGEST_ID = 2 ** 31 - 1;

function checkPlace(name: string, place: Vec2): void {
  checkPointWithin(name, place, FURTHEST);
}

export function checkAnchor(name: string, anchor: Anchor): void {
  checkPlace(name, anchor);
  checkInteger(`${name}.id`, anchor.id, 0, LARGEST_ID);
  checkChoice(`${name}.kind`, anchor.kind, Object.keys(ARM_COUNTS));
  checkNumber(`${name}.heading`, anchor.heading, -1e6, 1e6);
  const count = ARM_COUNTS[anchor.kind];
  if (!isArray(anchor.arms) || anchor.arms.length !== count)
    refuse(`${name}.arms`, `an array of ${count}, since it is a ${anchor.kind}`, anchor.arms);
  for (const [index, lanes] of anchor.arms.entries()) {
    const arm = `${name}.arms[${index}]`;
    checkObject(arm, lanes);
    checkInteger(`${arm}.in`, lanes.in, 0, MOST_LANES);
    checkInteger(`${arm}.out`, lanes.out, 0, MOST_LANES);
    if (lanes.in + lanes.out === 0) throw new InputError(`${arm} must have at least one lane.`);
  }
}

function checkRoad(
  name: string,
  road: Road,
  anchors: Map<number, Anchor>,
  taken: Set<string>,
): void {
  checkFlag(`${name}.closed`, road.closed);
  const { via = [] } = road;
  checkList(`${name}.via`, via, MOST_VIA);
  for (const [index, point] of via.entries()) checkPlace(`${name}.via[${index}]`, point);
  const [from, to] = (['from', 'to'] as const).map((side): Lanes => {
    const end = road[side];
    checkObject(`${name}.${side}`, end);
    const anchor = anchors.get(end.anchor);
    if (!anchor) refuse(`${name}.${side}.anchor`, 'the id of an anchor', end.anchor);
    checkInteger(`${name}.${side}.arm`, end.arm, 0, anchor.arms.length - 1);
    const arm = `arm ${end.arm} of anchor ${end.anchor}`;
    if (taken.has(arm))
      throw new InputError(`${name}.${side} is ${arm}, which already has a road.`);
    taken.add(arm);
    return anchor.arms[end.arm];
  });
  if (from.out > 0 !== to.in > 0 || from.in > 0 !== to.out > 0)
    throw new InputError(`${name} has lanes at one end that have nowhere to go at the other.`);
}

export function checkNetwork(network: Network): void {
  checkObject('network', network);
  checkList('network.anchors', network.anchors, MOST_ANCHORS);
  checkList('network.roads', network.roads, 2 * MOST_ANCHORS);
  const anchors = new Map<number, Anchor>();
  for (const [index, anchor] of network.anchors.entries()) {
    const name = `network.anchors[${index}]`;
    checkAnchor(name, anchor);
    if (anchors.has(anchor.id)) refuse(`${name}.id`, 'unlike any other', anchor.id);
    anchors.set(anchor.id, anchor);
  }
  const [ids, taken] = [new Set<number>(), new Set<string>()];
  for (const [index, road] of network.roads.entries()) {
    const name = `network.roads[${index}]`;
    checkObject(name, road);
    checkInteger(`${name}.id`, road.id, 0, LARGEST_ID);
    if (ids.has(road.id)) refuse(`${name}.id`, 'unlike any other', road.id);
    ids.add(road.id);
    checkRoad(name, road, anchors, taken);
  }
}
