import { checkInteger, checkNumber, checkObject, isArray, refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';
import { checkList } from './check-network.ts';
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

function checkVehicle(name: string, vehicle: VehicleState, cellCount: number): void {
  checkObject(name, vehicle);
  for (const field of MEASURES) {
    // This runs in every frame, so the field's name is made only for a fault.
    if (!(Number.isFinite(vehicle[field]) && vehicle[field] >= 0))
      refuse(`${name}.${field}`, 'a number, zero or more', vehicle[field]);
  }
  const { route, step, tickets } = vehicle;
  if (!isArray(route) || !route.every((cell) => cell >>> 0 === cell && cell < cellCount))
    throw new InputError(`${name}.route must list cells of these links.`);
  checkInteger(`${name}.step`, step, 0, route.length - 1);
  if (!isArray(tickets) || tickets.length === 0 || step + tickets.length > route.length)
    throw new InputError(`${name}.tickets must hold one for each cell that is booked.`);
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
  for (const [index, vehicle] of state.vehicles.entries())
    checkVehicle(`state.vehicles[${index}]`, vehicle, cellCount);
}
