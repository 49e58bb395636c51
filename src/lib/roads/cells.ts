import type { Placement } from '../curves/index.ts';
import { wrapAngle } from '../geometry/index.ts';
import { InputError } from '../input-error.ts';
import type { LinkIndex } from './links.ts';
import type { VehicleType } from './traffic-types.ts';

/** Finer cells waste less room between vehicles, and cost more to compare. */
const CELLS_A_VEHICLE = 5;
/** About 180 km of lane, for cars. */
const MOST_CELLS = 200_000;
/** Keeps a vehicle moving through a kink. In metres a second. */
const CRAWL = 1;

/** A short, straight piece of a link. */
export type Cell = {
  link: number;
  /** Of the body, at each end. */
  from: Placement;
  to: Placement;
  length: number;
  speed: number;
  /** The seconds to stand at its end. */
  pause: number;
  /** Each cell, itself included, in which a body could touch one in this. */
  conflicts: number[];
  /** A vehicle that stands here holds up only those that are following it. */
  canWait: boolean;
};

/** The number of each link's first cell, and then the number of cells. */
export function firstCells({ rulers }: LinkIndex, vehicle: VehicleType): number[] {
  const firsts = [0];
  for (const [link, { length }] of rulers.entries())
    firsts.push(
      firsts[link] + Math.max(1, Math.ceil((length * CELLS_A_VEHICLE) / vehicle.length - 1e-6)),
    );
  if (firsts[rulers.length] > MOST_CELLS) {
    const most = MOST_CELLS / CELLS_A_VEHICLE;
    throw new InputError(`links are too long in all: the limit is ${most} vehicle lengths.`);
  }
  return firsts;
}

export function cutCells(
  { links, rulers }: LinkIndex,
  firsts: number[],
  vehicle: VehicleType,
): Cell[] {
  return links.flatMap(({ speed, pause = 0, reverse }, link) => {
    const count = firsts[link + 1] - firsts[link];
    const length = rulers[link].length / count;
    const stations = Array.from({ length: count + 1 }, (_, i) => {
      const pose = rulers[link].poseAt(i * length);
      return reverse ? { ...pose, heading: pose.heading + Math.PI } : pose;
    });
    return stations.slice(1).map((to, i): Cell => {
      const from = stations[i];
      const radius = length / Math.abs(wrapAngle(to.heading - from.heading)) || 0;
      return {
        link,
        from,
        to,
        length,
        speed: Math.min(speed, Math.max(CRAWL, Math.sqrt(vehicle.braking * radius))),
        pause: i === count - 1 ? pause : 0,
        conflicts: [],
        canWait: false,
      };
    });
  });
}

export function poseIn({ from, to, length }: Cell, along: number): Placement {
  const share = along / length || 0;
  return {
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
    heading: from.heading + share * wrapAngle(to.heading - from.heading),
  };
}
