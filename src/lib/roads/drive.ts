import type { VehicleState } from './traffic-types.ts';
import { bookedTo, claim, holderNear, release, type World } from './world.ts';

/** The time that a driver leaves in hand behind another, in seconds. */
const REACTION = 0.5;
/** From the middle of a standing vehicle to the middle of the one behind, in their lengths. */
const SPACING = 1.15;
/** Slower than this is standing, in metres a second. */
const STANDING = 0.1;
/** Keeps a vehicle inside the last cell that it may use. */
const HAIR = 1e-6;

// #region safe
/** The top speed from which you can still stop within `room`. */
function safeSpeed(room: number, braking: number, delay: number) {
  const lag = braking * delay;
  return Math.sqrt(lag * lag + 2 * braking * Math.max(0, room)) - lag;
}
// #endregion

type Outlook = {
  /** The most that everything ahead allows. */
  speed: number;
  /** How far it may go, whatever its speed. */
  room: number;
  blocker?: VehicleState;
  atPause: boolean;
};

/** Whether a vehicle may go into a place on its route. If not, `by` is the reason, if that is a vehicle. */
function barrier(
  world: World,
  vehicle: VehicleState,
  step: number,
): { by?: VehicleState } | undefined {
  if (world.track.rule === 'react') {
    const by = holderNear(world, vehicle.route[step], vehicle);
    return by && { by };
  }
  // No lower ticket can ever be given out, so a cell that is clear stays clear.
  if (step <= vehicle.cleared) return;
  if (step > bookedTo(vehicle)) return {};
  const by = holderNear(
    world,
    vehicle.route[step],
    vehicle,
    vehicle.tickets[step - vehicle.step],
  );
  if (by) return { by };
  vehicle.cleared = step;
}

function lookAhead(
  world: World,
  vehicle: VehicleState,
  dt: number,
  refusedBy?: VehicleState,
): Outlook {
  const { cells, vehicle: type } = world.track;
  const { route } = vehicle;
  const gentlest = Math.max(0, vehicle.speed - type.braking * dt);
  const wanted = vehicle.halted ? gentlest : vehicle.speed + type.acceleration * dt;
  const outlook: Outlook = { speed: wanted, room: Infinity, atPause: false };
  function limit(speed: number, blocker?: VehicleState): void {
    if (speed >= outlook.speed) return;
    outlook.speed = speed;
    outlook.blocker = blocker;
  }

  const sight =
    wanted * (REACTION + wanted / (2 * type.braking)) + (SPACING + 0.5) * type.length;
  let gone = -vehicle.along;
  for (let step = vehicle.step; step < route.length && gone < sight; step++) {
    const cell = cells[route[step]];
    if (step === vehicle.step) limit(cell.speed);
    else {
      // Slowing to the next cell's speed is like stopping some way beyond it.
      const beyond = cell.speed * (dt + cell.speed / (2 * type.braking));
      if (cell.speed < outlook.speed) limit(safeSpeed(gone + beyond, type.braking, dt));
      const leader = world.occupant[route[step]];
      if (leader && leader !== vehicle) {
        const gap = gone + leader.along - SPACING * type.length;
        // Someone who merges in front is no emergency: the barriers below keep the two apart.
        limit(Math.max(gentlest, safeSpeed(gap, type.braking, REACTION)), leader);
      }
    }
    gone += cell.length;
    if (outlook.room < Infinity || (step < vehicle.cleared && cell.pause === 0)) continue;
    const mustPause = cell.pause > 0 && vehicle.rested < step;
    const stop = mustPause ? {} : step + 1 < route.length && barrier(world, vehicle, step + 1);
    if (!stop) continue;
    outlook.room = Math.max(0, gone - HAIR);
    outlook.atPause = mustPause && step === vehicle.step;
    limit(
      safeSpeed(outlook.room, type.braking, dt),
      mustPause ? undefined : (stop.by ?? refusedBy),
    );
  }
  return outlook;
}

/** Lets a vehicle that has just appeared come in as fast as is safe. */
export function settleSpeed(world: World, vehicle: VehicleState): void {
  vehicle.speed = lookAhead(world, vehicle, 0.1).speed;
}

/** Moves a vehicle for one step of time. Returns whether it has reached the end of its route. */
export function drive(
  world: World,
  vehicle: VehicleState,
  dt: number,
  refusedBy?: VehicleState,
): boolean {
  const { cells, rule } = world.track;
  const { route, tickets } = vehicle;
  const { speed, room, blocker, atPause } = lookAhead(world, vehicle, dt, refusedBy);
  vehicle.speed = speed;
  vehicle.blockedBy = blocker?.id ?? null;
  vehicle.stood = speed < STANDING ? vehicle.stood + dt : 0;
  vehicle.along += Math.min(speed * dt, room);
  if (atPause && speed < STANDING) vehicle.paused += dt;
  if (atPause && vehicle.paused >= cells[route[vehicle.step]].pause)
    [vehicle.rested, vehicle.paused] = [vehicle.step, 0];

  for (
    let cell = route[vehicle.step];
    vehicle.along > cells[cell].length;
    cell = route[vehicle.step]
  ) {
    if (vehicle.step === route.length - 1) return true;
    vehicle.along -= cells[cell].length;
    release(world, vehicle, cell);
    world.occupant[cell] = undefined;
    world.occupant[route[++vehicle.step]] = vehicle;
    if (rule === 'reserve') tickets.shift();
    else claim(world, vehicle, route[vehicle.step], 0);
  }
  return false;
}
