import { firstCells } from './cells.ts';
import type { LinkIndex } from './links.ts';
import { book } from './reserve.ts';
import { planRoute } from './route.ts';
import { cellsAlong, type Track } from './track.ts';
import type { TrafficState, Vehicle } from './traffic-types.ts';
import { roam } from './trips.ts';
import { holderNear, newVehicle, openWorld, place } from './world.ts';

/** Only a vehicle with no other way out pays this, in seconds. */
const CLOSED_TOLL = 1e4;
/** A vehicle may have to wait for those ahead to book again, and they for others. */
const BOOKING_ROUNDS = 8;

/** To its own stop if it can, else to any stop, and only then along a closed road. */
function replan(track: Track, link: number, { destination }: Vehicle): number[] | undefined {
  if (destination === null) return [link];
  const [own, all] = [
    track.destinations.get(destination) ?? [],
    [...track.destinations.values()].flat(),
  ];
  const plan = (goals: number[], toll: number): number[] | undefined =>
    planRoute(track, [link], goals, (other) =>
      other !== link && track.links[other].closed ? toll : 0,
    )?.links;
  const isOnClosed = track.links[link].closed;
  return plan(own, isOnClosed ? CLOSED_TOLL : Infinity) ?? plan(all, CLOSED_TOLL);
}

export function adoptWorld(track: Track, state: TrafficState, before: LinkIndex): TrafficState {
  const world = openWorld(track, { ...state, vehicles: [] });
  const oldFirsts = firstCells(before, track.vehicle);
  const linkById = new Map(track.links.map(({ id }, link) => [id, link]));

  for (const old of state.vehicles.toSorted((a, b) => a.tickets[0] - b.tickets[0])) {
    const oldCell = old.route[old.step];
    const oldLink = oldFirsts.findLastIndex((first) => first <= oldCell);
    const link = linkById.get(before.links[oldLink].id);
    const links = link === undefined ? undefined : replan(track, link, old);
    if (link === undefined || !links) continue;

    // It stays the same share of the way along its link, which may have moved or stretched.
    const oldCount = oldFirsts[oldLink + 1] - oldFirsts[oldLink];
    const count = track.firsts[link + 1] - track.firsts[link];
    const share =
      (oldCell - oldFirsts[oldLink]) / oldCount +
      (old.along / before.rulers[oldLink].length || 0);
    const step =
      count === oldCount
        ? oldCell - oldFirsts[oldLink]
        : Math.min(count - 1, Math.floor(share * count));
    const route = cellsAlong(track, links);
    if (holderNear(world, route[step])) continue;

    const { id, since, speed, stood, halted, paused } = old;
    const destination =
      old.destination === null
        ? null
        : (track.links[links[links.length - 1]].destination ?? null);
    const along =
      Math.min(1, Math.max(0, share * count - step)) * track.cells[route[step]].length;
    const rested = old.rested === old.step ? step : -1;
    const kept = { id, since, speed, stood, halted, paused, destination };
    const vehicle = newVehicle({ ...kept, route, step, along, cleared: step, rested });
    place(world, vehicle);
    if (destination === null) roam(world, vehicle);
  }

  const { vehicles } = world.state;
  // Those caught inside a junction book their way out before anyone else may enter.
  for (let round = 0; track.rule === 'reserve' && round < BOOKING_ROUNDS; round++) {
    for (const vehicle of vehicles) {
      const isInside =
        !track.cells[vehicle.route[vehicle.step]].canWait && vehicle.tickets.length === 1;
      book(world, vehicle, isInside);
    }
  }
  vehicles.sort((a, b) => a.id - b.id);
  return {
    ...world.state,
    key: track.key,
    towed: state.towed + state.vehicles.length - vehicles.length,
  };
}
