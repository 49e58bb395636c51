import {
  checkChoice,
  checkFlag,
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  givenFields,
  refuse,
} from '../checks.ts';
import type { Bezier } from '../curves/index.ts';
import { checkPath, rulerOf, type Ruler } from '../curves/internal.ts';
import { copy2, distance, type Vec2 } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import { LARGEST_ID } from './check-network.ts';

const MOST_LINKS = 100_000;
/** Links that share a node must meet to within this many metres. */
const LOOSEST_JOINT = 0.1;

/**
 * One edge of the graph that vehicles use. {@link laneGraph} derives them from a network. For
 * anything else, such as an airport, write them yourself.
 */
export type Link = {
  /** A name that no other link has, and that stays the same through an edit. */
  id: string;
  /** Nobody may plan to wait on a `'turn'`, or on a `'change'` of lane. */
  kind: 'lane' | 'turn' | 'change';
  /** The name of the node that it leaves. */
  from: string;
  /** The name of the node that it reaches. */
  to: string;
  /** Joined curves, which the middle of a vehicle follows. */
  path: Bezier[];
  /** The limit, in metres a second. Vehicles also slow for bends. */
  speed: number;
  /** No trip is planned along it. */
  closed?: boolean;
  /** Trips from the stop with this id may begin at its start. */
  origin?: number;
  /** Trips to the stop with this id may finish at its end. */
  destination?: number;
  /** Links that share this name, as the parts of a runway do, hold one vehicle between them. */
  block?: string;
  /** Vehicles stand at its end for this many seconds. Only one at a time is sent to it. */
  pause?: number;
  /** Vehicles go along it backward. */
  reverse?: boolean;
};

/** Links, with what routes and traffic both need to know about them. */
export type LinkIndex = {
  links: readonly Link[];
  rulers: Ruler[];
  /** The links that follow each. */
  next: number[][];
  ends: Vec2[];
  topSpeed: number;
  /** The links at which each stop's trips begin, and those at which they end. */
  origins: Map<number, number[]>;
  destinations: Map<number, number[]>;
};

const endOf = (curve: Bezier): Vec2 => curve[curve.length - 1];

function checkLink(name: string, link: Link): void {
  checkObject(name, link);
  for (const field of ['id', 'from', 'to', 'block'] as const) {
    if (typeof link[field] !== 'string' && (field !== 'block' || link.block !== undefined))
      refuse(`${name}.${field}`, 'text', link[field]);
  }
  checkChoice(`${name}.kind`, link.kind, ['lane', 'turn', 'change']);
  checkPath(`${name}.path`, link.path);
  if (link.path.length === 0) throw new InputError(`${name}.path must hold a curve.`);
  const gap = link.path.findIndex(
    (curve, i) => i > 0 && distance(endOf(link.path[i - 1]), curve[0]) > LOOSEST_JOINT,
  );
  if (gap > 0)
    throw new InputError(`${name}.path[${gap}] must start where the curve before it ends.`);
  checkNumber(`${name}.speed`, link.speed, 0.1, 1000);
  checkNumber(`${name}.pause`, link.pause ?? 0, 0, 86_400);
  for (const field of ['origin', 'destination'] as const)
    checkInteger(`${name}.${field}`, link[field] ?? 0, 0, LARGEST_ID);
  for (const field of ['closed', 'reverse'] as const)
    checkFlag(`${name}.${field}`, link[field]);
}

function linksByStop(
  links: readonly Link[],
  field: 'origin' | 'destination',
): Map<number, number[]> {
  const stops = new Map<number, number[]>();
  for (const [index, { [field]: stop }] of links.entries())
    if (stop !== undefined && !stops.get(stop)?.push(index)) stops.set(stop, [index]);
  return stops;
}

/** Checks the links and copies them. */
export function indexLinks(given: readonly Link[], name = 'links'): LinkIndex {
  checkList(name, given, MOST_LINKS);
  const [ids, leaving] = [new Set<string>(), new Map<string, number[]>()];
  for (const [index, link] of given.entries()) {
    checkLink(`${name}[${index}]`, link);
    if (ids.has(link.id)) refuse(`${name}[${index}].id`, 'unlike any other', link.id);
    ids.add(link.id);
    if (!leaving.get(link.from)?.push(index)) leaving.set(link.from, [index]);
  }
  const links = given.map((link) => ({
    ...givenFields(link, ['id', 'kind', 'from', 'to', 'speed', 'closed', 'block']),
    ...givenFields(link, ['origin', 'destination', 'pause', 'reverse']),
    path: link.path.map((curve) => curve.map(copy2)),
  }));
  const ends = links.map(({ path }) => endOf(path[path.length - 1]));
  const next = links.map(({ to }, index) => {
    const after = leaving.get(to) ?? [];
    const stray = after.find(
      (other) => distance(ends[index], links[other].path[0][0]) > LOOSEST_JOINT,
    );
    if (stray !== undefined)
      throw new InputError(
        `${name}[${stray}] must start where ${name}[${index}] ends, since they share a node.`,
      );
    return after;
  });
  const topSpeed = links.reduce((top, { speed }) => Math.max(top, speed), 0);
  return {
    links,
    rulers: links.map(({ path }) => rulerOf(path)),
    next,
    ends,
    topSpeed,
    origins: linksByStop(links, 'origin'),
    destinations: linksByStop(links, 'destination'),
  };
}
