import { clamp, distance, plus, rotate, type Vec2 } from '../../../lib/geometry/index.ts';
import {
  createFlight,
  shipBody,
  type Command,
  type Flight,
  type FlightModel,
  type FlightState,
  type Keys,
  type Ship,
} from '../../../lib/thrusters/index.ts';
import type { Color } from '../../kit/palette.ts';
import type { Field } from '../art/Space.tsx';
import { DRAGS, TURN_DRAG } from '../world/drags.ts';

export type LaneOptions = {
  title?: string;
  /** Of its title and of its line in a plot. */
  color?: Color;
  ship: Ship;
  model: FlightModel;
  from: Vec2;
  angle?: number;
  /** What the keys set. The default is acceleration. */
  control?: 'acceleration' | 'velocity' | 'target';
  /** Rings to fly through, in order. */
  gates?: readonly Vec2[];
};

/** One ship in one patch of space. */
export type Lane = LaneOptions & { flight: Flight; center: Vec2 };

export type Track = {
  states: FlightState[];
  target: Vec2;
  gatesPassed: number;
  /** Until the last gate, if there are gates. */ time: number;
  /** The seconds between its states. */ step: number;
};

/** Keys, and the seconds for which they are held. */
export type Script = readonly (readonly [number, Keys])[];

/** The model that the articles settle on. */
export const PLEASANT: FlightModel = { drag: DRAGS.linear.drag, turnDrag: TURN_DRAG };
export const GATE_RADIUS = 2;
export const SCRIPT_STEP = 0.05;
const TARGET_SPEED = 6;
const AT_REST = 0.01;
const LONGEST_TRAIL = 900;

export function createLane(options: LaneOptions): Lane {
  const body = shipBody(options.ship);
  return { ...options, center: body.center, flight: createFlight(body, options.model) };
}

export function startTrack({ flight, from, angle }: Lane): Track {
  return { states: [flight.start({ position: from, angle })], target: from, gatesPassed: 0, time: 0, step: 0 };
}

export const latest = (track: Track): FlightState => track.states[track.states.length - 1];

/** A little more flight, by keys or by a command. A ship that leaves one edge comes in at the other. */
export function fly(lane: Lane, field: Field, track: Track, input: Keys | Command, dt: number): Track {
  const { control = 'acceleration', gates = [] } = lane;
  let { target } = track;
  let command: Command;
  if ('type' in input) command = input;
  else if (control === 'target') {
    const { forward = 0 } = input;
    const { x, y } = plus(target, rotate({ x: 0, y: forward * TARGET_SPEED * dt }, lane.angle ?? 0));
    const within = (value: number, side: number): number => clamp(value, 1.5 - side / 2, side / 2 - 1.5);
    target = { x: within(x, field.width), y: within(y, field.height) };
    command = { type: 'goto', point: target };
  } else command = { type: control, ...input };

  const moved = lane.flight.step(latest(track), command, dt);
  const wrap = (value: number, side: number): number => value - side * Math.round(value / side);
  const { x, y } = moved.position;
  const position = command.type === 'goto' ? { x, y } : { x: wrap(x, field.width), y: wrap(y, field.height) };
  const gate = gates.at(track.gatesPassed);
  return {
    states: [...track.states.slice(-LONGEST_TRAIL), { ...moved, position }],
    target,
    gatesPassed: track.gatesPassed + Number(gate !== undefined && distance(position, gate) < GATE_RADIUS),
    time: track.time + (gate ? dt : 0),
    step: dt,
  };
}

/** Whether more time would change anything with no key held. A lap's clock runs on while the ship rests. */
export function isUnderWay(lane: Lane, track: Track): boolean {
  const { velocity, spin, position, throttles } = latest(track);
  const isTimed = track.gatesPassed < (lane.gates?.length ?? 0);
  const isChasing = lane.control === 'target' && distance(position, track.target) > AT_REST;
  return isTimed || isChasing || Math.hypot(velocity.x, velocity.y, spin, ...throttles) > AT_REST;
}

export const speedOf = ({ velocity }: FlightState): number => Math.hypot(velocity.x, velocity.y);

export function flyScript(lane: Lane, field: Field, script: Script): Track {
  let track = startTrack(lane);
  for (const [seconds, keys] of script) {
    for (let step = 0; step < Math.round(seconds / SCRIPT_STEP); step++)
      track = fly(lane, field, track, keys, SCRIPT_STEP);
  }
  return track;
}

export type Demo = { field: Field; options: readonly LaneOptions[]; script: Script };

export function flyLanes({ field, options, script }: Demo): Track[] {
  return options.map((each) => flyScript(createLane(each), field, script));
}

/** The states of a flight through open space, one for each command. */
export function flyCommands(
  flight: Flight,
  start: FlightState,
  steps: number,
  commandAt: (state: FlightState) => Command,
): FlightState[] {
  const states = [start];
  for (let step = 0; step < steps; step++) states.push(flight.step(states[step], commandAt(states[step]), SCRIPT_STEP));
  return states;
}
