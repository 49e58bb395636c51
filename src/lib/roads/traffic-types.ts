import type { Placement } from '../curves/index.ts';
import type { Link } from './links.ts';

/** The one kind of vehicle that shares a graph. Its body is a rectangle, centred on its lane. */
export type VehicleType = {
  /** In metres. The default is 4.6. */
  length: number;
  /** In metres. The default is 1.9. */
  width: number;
  /** In metres a second, each second. The default is 3. */
  acceleration: number;
  /** The same, for slowing down and for cornering. The default is 4.5. */
  braking: number;
};

/** What stays the same while traffic runs. */
export type TrafficOptions = {
  /**
   * With `'reserve'`, the default, vehicles book the way ahead. With `'react'` they only stop short
   * of whatever is in their way now, and they jam.
   */
  rule?: 'reserve' | 'react';
  /** The default is a car. */
  vehicle?: Partial<VehicleType>;
};

/** One vehicle. You may set `halted`. The other fields are for reading. */
export type VehicleState = {
  /** They are numbered from 0, as they set off. */
  id: number;
  /** The stop that it is bound for, or null if it roams. */
  destination: number | null;
  /** When its trip was asked for, in seconds. */
  since: number;
  /** In metres a second. */
  speed: number;
  /** How many seconds it has been standing. */
  stood: number;
  /** The id of the vehicle that it must slow for, or null. */
  blockedBy: number | null;
  /** While this is true it brakes, and stays where it stops. */
  halted: boolean;
  /** Links are cut into short cells. These are the cells of its way, in order. */
  route: readonly number[];
  /** The place in `route` of the cell that its middle is in. */
  step: number;
  /** How many metres into that cell. */
  along: number;
  /** A ticket for that cell, and for each one after it that is booked. The lowest goes first. */
  tickets: number[];
  /** The place in `route` up to which no lower ticket is in its way. */
  cleared: number;
  /** The place in `route` of the last pause that it finished, or −1. */
  rested: number;
  /** How many seconds of the next pause it has done. */
  paused: number;
};

/** All that changes as traffic runs. It is plain data: copy it, or store it as JSON, and run on. */
export type TrafficState = {
  /** The version of this layout. */
  version: 1;
  /** A digest of the links and options that it belongs to. */
  key: number;
  /** In seconds. */
  time: number;
  /** Trips asked for each minute, on average, between stops drawn at random. You may change it. */
  demand: number;
  /** With `draws`, it fixes every trip to come. */
  seed: number;
  /** How many random numbers the trips have used. */
  draws: number;
  /** The wait for the next trip, where 1 is the average. */
  untilTrip: number;
  /** The last ticket that was given out. */
  ticket: number;
  /** Trips that have not set off, oldest first. A stop holds ten. */
  waiting: { from: number; to: number; since: number }[];
  /** Those on the road. */
  vehicles: VehicleState[];
  /** How many have set off. */
  departed: number;
  /** How many have finished their trips. */
  arrived: number;
  /** The time that those trips took in all, from being asked for. */
  tripSeconds: number;
  /** Trips that found their stop full, or no way to go. */
  turnedAway: number;
  /** Those of them that had no way to go. It is missing until there is one. */
  noRoute?: number;
  /** Vehicles taken off the road: to break a deadlock, or since an edit left them no place. */
  towed: number;
};

/** Traffic on one graph. It keeps no state of its own, so it can run any number of worlds. */
export type Traffic = {
  /**
   * A world at time zero.
   *
   * @param options - `seed` is a whole number, and `demand` is in trips a minute. `roamers` is how
   * many vehicles to spread over the lanes at once, if they fit. They turn at random. All default to 0.
   */
  start(options?: { seed?: number; demand?: number; roamers?: number }): TrafficState;
  /**
   * The world `dt` seconds later, or an hour after a longer pause. It runs in equal steps of 0.1 s at most, so the same calls give
   * the same result, while other lengths of call may not.
   */
  step(state: TrafficState, dt: number): TrafficState;
  /** Where each of `state.vehicles` is, and the way that its nose points. */
  poses(state: TrafficState): Placement[];
  /**
   * Carries a world over from other links, after an edit. Vehicles keep their places where they
   * can, and plan again.
   *
   * @param before - The links that the state was running on, with the same options.
   */
  adopt(state: TrafficState, before: readonly Link[]): TrafficState;
};
