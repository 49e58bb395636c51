import type { Link, TrafficOptions, TrafficState } from '../../../lib/roads/index.ts';
import { layTrack, trafficOn, type Track } from '../../../lib/roads/internal.ts';
import { runToEnd } from '../../../lib/run-to-end.ts';

export type Conditions = TrafficOptions & {
  demand?: number;
  roamers?: number;
  /** Simulated seconds before the first picture. */
  warmUp: number;
  /** Whether the first vehicle is held at a stand. */
  halt?: boolean;
  /** Whether it was held until the first picture, which then shows a queue. */
  wasHeld?: boolean;
};

export function steered(world: TrafficState, { demand = 0, halt = false }: Conditions): TrafficState {
  const vehicles = world.vehicles.map((one) => (one.id === 0 ? { ...one, halted: halt } : one));
  return { ...world, demand, vehicles };
}

/** A step for each simulated second. */
export function* warmingUp(track: Track, conditions: Conditions): Generator<void, TrafficState> {
  const traffic = trafficOn(track);
  let world = steered(traffic.start({ seed: 1, roamers: conditions.roamers }), {
    ...conditions,
    halt: conditions.halt || conditions.wasHeld,
  });
  for (let left = conditions.warmUp; left > 0; left--) {
    yield;
    world = traffic.step(world, Math.min(1, left));
  }
  return world;
}

export function warmedUp(track: Track, conditions: Conditions): TrafficState {
  return runToEnd(warmingUp(track, conditions));
}

export type WarmUp = { links: readonly Link[]; conditions: Conditions };

/** For a worker, to which a track cannot be sent. */
export function layAndWarmUp({ links, conditions }: WarmUp): TrafficState {
  return warmedUp(layTrack(links, conditions), conditions);
}
