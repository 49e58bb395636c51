import { checkChoice, checkNumber, checkObject } from '../checks.ts';
import { runToEnd } from '../run-to-end.ts';
import { cutCells, firstCells, type Cell } from './cells.ts';
import { findConflicts, findWaitingPlaces } from './conflicts.ts';
import { indexLinks, type Link, type LinkIndex } from './links.ts';
import type { TrafficOptions, VehicleType } from './traffic-types.ts';

const CAR: VehicleType = { length: 4.6, width: 1.9, acceleration: 3, braking: 4.5 };

/** All that is worked out once for a graph, before any vehicle moves. */
export type Track = LinkIndex & {
  rule: 'reserve' | 'react';
  vehicle: VehicleType;
  key: number;
  cells: Cell[];
  firsts: number[];
  /** Whether vehicles stand at the end of any link. */
  hasPauses: boolean;
};

/** FNV-1a of what a state depends on. Places are rounded, so that engines agree. */
export function keyOf(
  { links, ends, rulers }: LinkIndex,
  rule: string,
  vehicle: VehicleType,
): number {
  const parts = links.map(
    ({ id, kind, from, to, closed = false, origin, destination, block, pause }, link) => {
      const places = [ends[link].x, ends[link].y, rulers[link].length];
      const rounded = places.map((metres) => Math.round(metres * 997));
      return [id, kind, from, to, closed, origin, destination, block, pause, rounded];
    },
  );
  const text = JSON.stringify([rule, vehicle.length, vehicle.width, parts]);
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** Pauses between its stages, for a page that must not freeze. */
export function* layingTrack(
  links: readonly Link[],
  options: TrafficOptions = {},
): Generator<void, Track> {
  checkObject('options', options);
  const { rule = 'reserve', vehicle: given = {} } = options;
  checkChoice('options.rule', rule, ['reserve', 'react']);
  checkObject('options.vehicle', given);
  const vehicle = { ...CAR };
  for (const field of Object.keys(CAR) as (keyof VehicleType)[]) {
    vehicle[field] = given[field] ?? CAR[field];
    checkNumber(`options.vehicle.${field}`, vehicle[field], 0.1, 1000);
  }
  const index = indexLinks(links);
  yield;
  const firsts = firstCells(index, vehicle);
  const cells = cutCells(index, firsts, vehicle);
  yield;
  findConflicts(cells, index, vehicle);
  yield;
  findWaitingPlaces(cells, index, firsts, vehicle);
  yield;
  return {
    ...index,
    rule,
    vehicle,
    key: keyOf(index, rule, vehicle),
    cells,
    firsts,
    hasPauses: links.some(({ pause }) => pause),
  };
}

export function layTrack(links: readonly Link[], options?: TrafficOptions): Track {
  return runToEnd(layingTrack(links, options));
}

export function cellsAlong({ firsts }: Track, links: readonly number[]): number[] {
  const route = [];
  for (const link of links)
    for (let cell = firsts[link]; cell < firsts[link + 1]; cell++) route.push(cell);
  return route;
}
