import {
  checkEach,
  checkInteger,
  checkList,
  checkNumber,
  checkObject,
  isArray,
  refuse,
} from '../checks.ts';
import { InputError } from '../input-error.ts';
import type { TrafficState, VehicleState } from './traffic-types.ts';

export const MOST_DEMAND = 10_000;
export const MOST_VEHICLES = 50_000;
const COUNTERS = [
  'time',
  'draws',
  'untilTrip',
  'ticket',
  'departed',
  'arrived',
  'tripSeconds',
  'turnedAway',
  'towed',
] as const;
const MEASURES = ['id', 'since', 'speed', 'stood', 'along', 'cleared', 'paused'] as const;

/** The highest cell of each route that has been read. A route never changes, so it is read only once. */
const highestCells = new WeakMap<readonly number[], number>();

function highestCellOf(route: readonly number[]): number {
  let highest = highestCells.get(route);
  if (highest === undefined) {
    highest = -1;
    for (const cell of route)
      highest = Math.max(highest, cell >>> 0 === cell ? cell : Infinity);
    highestCells.set(route, highest);
  }
  return highest;
}

const isMeasure = (value: number): boolean => Number.isFinite(value) && value >= 0;

function checkVehicle(name: string, vehicle: VehicleState, cellCount: number): void {
  checkObject(name, vehicle);
  const { id, since, speed, stood, along, cleared, paused, route, step, tickets } = vehicle;
  // Looking a field up by its name is slow, so that waits for a fault.
  if (![id, since, speed, stood, along, cleared, paused].every(isMeasure)) {
    for (const field of MEASURES)
      if (!isMeasure(vehicle[field]))
        refuse(`${name}.${field}`, 'a number, zero or more', vehicle[field]);
  }
  if (!isArray(route) || highestCellOf(route) >= cellCount)
    refuse(`${name}.route`, `a list of cells from 0 to ${cellCount - 1}`, route);
  checkInteger(`${name}.step`, step, 0, route.length - 1);
  checkList(`${name}.tickets`, tickets, route.length - step, 1);
}

export function checkState(state: TrafficState, key: number, cellCount: number): void {
  checkObject('state', state);
  if (state.version !== 1) refuse('state.version', '1', state.version);
  if (state.key !== key)
    throw new InputError(
      'state belongs to other links or options. After an edit, pass it through adopt.',
    );
  checkNumber('state.demand', state.demand, 0, MOST_DEMAND);
  checkInteger('state.seed', state.seed, -(2 ** 31), 2 ** 32 - 1);
  for (const field of COUNTERS)
    checkNumber(`state.${field}`, state[field], 0, Number.MAX_VALUE);
  checkNumber('state.noRoute', state.noRoute ?? 0, 0, Number.MAX_VALUE);
  checkList('state.waiting', state.waiting, MOST_VEHICLES);
  for (const trip of state.waiting) checkObject('A trip in state.waiting', trip);
  checkList('state.vehicles', state.vehicles, MOST_VEHICLES);
  checkEach('state.vehicles', state.vehicles, (name, vehicle) =>
    checkVehicle(name, vehicle, cellCount),
  );
}
