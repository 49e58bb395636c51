import type { Track } from './track.ts';
import type { TrafficState, VehicleState } from './traffic-types.ts';

type Claim = { vehicle: VehicleState; ticket: number };

/** Who is where. Each table is indexed by cell. */
type Tables = {
  claims: (Claim[] | undefined)[];
  /** Whose middle is in the cell. */
  occupant: (VehicleState | undefined)[];
  /** Whose booking ends in the cell. */
  waiter: (VehicleState | undefined)[];
  isUsed: Uint8Array;
};

/** A copy of a state that one call may change. */
export type World = Tables & {
  track: Track;
  state: TrafficState;
  /** The cells that have been claimed, each once. No other has an entry in any table. */
  used: number[];
  /** Waiting places that have been given up, but are not yet on offer. */
  vacated: number[];
};

/** Empty tables, kept between calls so that a frame costs its vehicles and not its cells. */
const spareTables = new WeakMap<Track, Tables>();

/** The place in its route of the last cell that it has booked. */
export function bookedTo({ step, tickets }: VehicleState): number {
  return step + tickets.length - 1;
}

export function claim(
  { claims, used, isUsed }: World,
  vehicle: VehicleState,
  cell: number,
  ticket: number,
): void {
  if (!isUsed[cell]) used.push(cell);
  isUsed[cell] = 1;
  (claims[cell] ??= []).push({ vehicle, ticket });
}

export function release({ claims }: World, vehicle: VehicleState, cell: number): void {
  const here = claims[cell] ?? [];
  const index = here.findIndex((one) => one.vehicle === vehicle);
  if (here.length === 1) claims[cell] = undefined;
  else here.splice(index, 1);
}

/** A booking that runs to the end of the route has no waiting place: the vehicle will be gone. */
export function markWaiting({ waiter }: World, vehicle: VehicleState, waits: boolean): void {
  const last = bookedTo(vehicle);
  if (last < vehicle.route.length - 1)
    waiter[vehicle.route[last]] = waits ? vehicle : undefined;
}

/** Room is offered only between rounds of booking, so that it goes to whoever is first in line. */
export function offerVacated({ waiter, vacated }: World): void {
  for (const cell of vacated) {
    const vehicle = waiter[cell];
    if (vehicle && vehicle.route[bookedTo(vehicle)] !== cell) waiter[cell] = undefined;
  }
  vacated.length = 0;
}

export function place(world: World, vehicle: VehicleState): void {
  const { route, step, tickets } = vehicle;
  for (let ahead = 0; ahead < tickets.length; ahead++)
    claim(world, vehicle, route[step + ahead], tickets[ahead]);
  world.occupant[route[step]] = vehicle;
  if (world.track.rule === 'reserve') markWaiting(world, vehicle, true);
  world.state.vehicles.push(vehicle);
}

export function remove(world: World, vehicle: VehicleState): void {
  const { route, step } = vehicle;
  for (const cell of route.slice(step, bookedTo(vehicle) + 1)) release(world, vehicle, cell);
  world.occupant[route[step]] = undefined;
  markWaiting(world, vehicle, false);
  world.state.vehicles = world.state.vehicles.filter((other) => other !== vehicle);
}

/** Another vehicle that holds a cell in conflict with this one, on a ticket lower than the given one. */
export function holderNear(
  world: World,
  cell: number,
  self?: VehicleState,
  ticket: number = Infinity,
): VehicleState | undefined {
  for (const other of world.track.cells[cell].conflicts) {
    const here = world.claims[other];
    if (here)
      for (const one of here)
        if (one.ticket < ticket && one.vehicle !== self) return one.vehicle;
  }
}

function emptyTables({ cells: { length } }: Track): Tables {
  const table = <Entry>(): (Entry | undefined)[] =>
    new Array<Entry | undefined>(length).fill(undefined);
  return {
    claims: table(),
    occupant: table(),
    waiter: table(),
    isUsed: new Uint8Array(length),
  };
}

/** A route is replaced and never changed, so copies can share it. */
export function copyState(state: TrafficState): TrafficState {
  const vehicles = state.vehicles.map((vehicle) => ({
    ...vehicle,
    tickets: vehicle.tickets.slice(),
  }));
  return { ...state, waiting: [...state.waiting], vehicles };
}

export function openWorld(track: Track, state: TrafficState): World {
  const { claims, occupant, waiter, isUsed } = spareTables.get(track) ?? emptyTables(track);
  // If the call throws, half-filled tables must not serve the next one.
  spareTables.delete(track);
  const copy = copyState(state);
  const world: World = {
    claims,
    occupant,
    waiter,
    isUsed,
    used: [],
    track,
    state: { ...copy, vehicles: [] },
    vacated: [],
  };
  for (const vehicle of copy.vehicles) place(world, vehicle);
  return world;
}

/** Gives the world's state, and its tables back to the track. */
export function closeWorld({
  track,
  state,
  claims,
  occupant,
  waiter,
  used,
  isUsed,
}: World): TrafficState {
  for (const cell of used) {
    claims[cell] = occupant[cell] = waiter[cell] = undefined;
    isUsed[cell] = 0;
  }
  spareTables.set(track, { claims, occupant, waiter, isUsed });
  return state;
}

type Trip = Pick<VehicleState, 'id' | 'destination' | 'since' | 'route'> &
  Partial<VehicleState>;

export function newVehicle(trip: Trip): VehicleState {
  const still = { speed: 0, stood: 0, blockedBy: null, halted: false, step: 0, along: 0 };
  return { ...still, tickets: [0], cleared: 0, rested: -1, paused: 0, ...trip };
}
