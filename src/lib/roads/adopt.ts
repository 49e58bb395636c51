import type { Placement } from '../curves/index.ts';
import { distance } from '../geometry/index.ts';
import { firstCells } from './cells.ts';
import type { LinkIndex } from './links.ts';
import { book } from './reserve.ts';
import { planRoute } from './route.ts';
import { cellsAlong, type Track } from './track.ts';
import type { TrafficState, VehicleState } from './traffic-types.ts';
import { roam } from './trips.ts';
import { closeWorld, holderNear, newVehicle, offerVacated, openWorld, place } from './world.ts';

/** Only a vehicle with no other way out pays this, in seconds. */
const CLOSED_TOLL = 1e4;
/** A vehicle may have to wait for those ahead to book again, and they for others. */
const BOOKING_ROUNDS = 8;

/** To its own stop if it can, else to any stop, and only then along a closed road. */
function replan(
  track: Track,
  link: number,
  { destination }: VehicleState,
): number[] | undefined {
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

/** A link, and a share of the way along it. */
type Spot = { link: number; share: number };

/** The nearest cell that runs the same way, within a vehicle's length. */
function spotNear({ cells, firsts, vehicle }: Track, pose: Placement): Spot | undefined {
  let [best, least] = [-1, vehicle.length];
  for (const [index, { from }] of cells.entries()) {
    if (Math.abs(from.x - pose.x) > least || Math.cos(from.heading - pose.heading) < 0.8)
      continue;
    const gap = distance(from, pose);
    if (gap < least) [best, least] = [index, gap];
  }
  if (best < 0) return;
  const { link } = cells[best];
  return { link, share: (best - firsts[link]) / (firsts[link + 1] - firsts[link]) };
}

export function adoptWorld(track: Track, state: TrafficState, before: LinkIndex): TrafficState {
  const world = openWorld(track, { ...state, vehicles: [] });
  const oldFirsts = firstCells(before, track.vehicle);
  const linkById = new Map(track.links.map(({ id }, link) => [id, link]));

  /** A link that has moved or stretched takes its vehicles along. From one that is gone, they step across. */
  function spotOf({ route, step, along }: VehicleState): Spot | undefined {
    const old = oldFirsts.findLastIndex((first) => first <= route[step]);
    const { length, poseAt } = before.rulers[old];
    const cellsBehind = (route[step] - oldFirsts[old]) / (oldFirsts[old + 1] - oldFirsts[old]);
    const share = cellsBehind + (along / length || 0);
    const link = linkById.get(before.links[old].id);
    return link === undefined ? spotNear(track, poseAt(share * length)) : { link, share };
  }

  for (const old of state.vehicles.toSorted((a, b) => a.tickets[0] - b.tickets[0])) {
    const spot = spotOf(old);
    const links = spot && replan(track, spot.link, old);
    if (!links) continue;
    const { link, share } = spot;
    const count = track.firsts[link + 1] - track.firsts[link];
    const step = Math.min(count - 1, Math.floor(share * count + 1e-9));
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
      offerVacated(world);
    }
  }
  vehicles.sort((a, b) => a.id - b.id);
  return {
    ...closeWorld(world),
    key: track.key,
    towed: state.towed + state.vehicles.length - vehicles.length,
  };
}
