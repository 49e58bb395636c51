import type { Track } from './track.ts';
import type { TrafficState, VehicleState } from './traffic-types.ts';

type Claim = { vehicle: VehicleState; ticket: number };

/** A copy of a state that one call may change, with tables of who is where. Each is indexed by cell. */
export type World = {
  track: Track;
  state: TrafficState;
  claims: (Claim[] | undefined)[];
  /** Whose middle is in the cell. */
  occupant: (VehicleState | undefined)[];
  /** Whose booking ends in the cell. */
  waiter: (VehicleState | undefined)[];
  /** Waiting places that have been given up, but are not yet on offer. */
  vacated: number[];
};

/** The place in its route of the last cell that it has booked. */
export function bookedTo({ step, tickets }: VehicleState): number {
  return step + tickets.length - 1;
}

export function claim(
  { claims }: World,
  vehicle: VehicleState,
  cell: number,
  ticket: number,
): void {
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
  for (const [ahead, ticket] of tickets.entries())
    claim(world, vehicle, route[step + ahead], ticket);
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

export function openWorld(track: Track, state: TrafficState): World {
  const table = <Entry>(): (Entry | undefined)[] =>
    new Array<Entry | undefined>(track.cells.length).fill(undefined);
  const world: World = {
    track,
    state: { ...state, waiting: [...state.waiting], vehicles: [] },
    claims: table(),
    occupant: table(),
    waiter: table(),
    vacated: [],
  };
  // A route is replaced and never changed, so worlds can share it.
  for (const vehicle of state.vehicles)
    place(world, { ...vehicle, tickets: [...vehicle.tickets] });
  return world;
}

type Trip = Pick<VehicleState, 'id' | 'destination' | 'since' | 'route'> &
  Partial<VehicleState>;

export function newVehicle(trip: Trip): VehicleState {
  const still = { speed: 0, stood: 0, blockedBy: null, halted: false, step: 0, along: 0 };
  return { ...still, tickets: [0], cleared: 0, rested: -1, paused: 0, ...trip };
}
