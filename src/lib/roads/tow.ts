import type { VehicleState } from './traffic-types.ts';
import { remove, type World } from './world.ts';

/** How long a deadlock lasts before it is broken, in seconds. */
export const TOW_AFTER = 10;

/** Those in a ring of standing vehicles, each of which waits for the next. Null if there is no ring. */
export function findDeadlock(
  vehicles: readonly VehicleState[],
  seconds: number,
): VehicleState[] | null {
  const stuck = new Map(
    vehicles.filter(({ stood }) => stood > seconds).map((one) => [one.id, one]),
  );
  for (const first of stuck.values()) {
    const chain: VehicleState[] = [];
    let vehicle: VehicleState | undefined = first;
    for (; vehicle && !chain.includes(vehicle); vehicle = stuck.get(vehicle.blockedBy ?? -1))
      chain.push(vehicle);
    if (vehicle) return chain.slice(chain.indexOf(vehicle));
    for (const { id } of chain) stuck.delete(id);
  }
  return null;
}

/** Nobody can back up, so the only way out of a ring is to take one away. */
export function breakDeadlock(world: World): void {
  const ring = findDeadlock(world.state.vehicles, TOW_AFTER);
  if (!ring) return;
  remove(world, ring[0]);
  world.state.towed++;
}
