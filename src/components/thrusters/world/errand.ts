import { distance, wrapAngle, type Vec2 } from '../../../lib/geometry/index.ts';
import { createFlight, type Command, type FlightState } from '../../../lib/thrusters/index.ts';
import { SCRIPT_STEP, speedOf } from '../flying/lane.ts';
import { bodyOf } from './bodies.ts';
import type { ShipId } from './ships.ts';

export const ORDERS = ['goto', 'brake', 'face'] as const;
export type Errand = { ship: ShipId; order: (typeof ORDERS)[number]; point: Vec2 };

export const GIVE_UP_SECONDS = 30;
const START = { position: { x: -10.5, y: -3 }, velocity: { x: 1, y: 0.8 }, angle: -1.2 };
/** With its back to most of the field, so that there is a turn to watch. */
const TURNED_AWAY = { ...START, angle: 1.4 };

function isDone({ order, point }: Errand, state: FlightState): boolean {
  const bearing = Math.atan2(point.y - state.position.y, point.x - state.position.x) - Math.PI / 2;
  if (order === 'face') return Math.abs(wrapAngle(bearing - state.angle)) < 0.05;
  const isStill = speedOf(state) < 0.25 && Math.abs(state.spin) < 0.1;
  return isStill && (order === 'brake' || distance(state.position, point) < 0.4);
}

/** A drifting ship in empty space obeys one order, until it is done or time runs out. */
export function runErrand(errand: Errand): { states: FlightState[]; done: boolean } {
  const flight = createFlight(bodyOf(errand.ship));
  const command: Command = errand.order === 'brake' ? { type: 'brake' } : { type: errand.order, point: errand.point };
  const states = [flight.start(errand.order === 'face' ? TURNED_AWAY : START)];
  for (let step = 0; step < GIVE_UP_SECONDS / SCRIPT_STEP; step++) {
    if (isDone(errand, states[step])) return { states, done: true };
    states.push(flight.step(states[step], command, SCRIPT_STEP));
  }
  return { states, done: false };
}
