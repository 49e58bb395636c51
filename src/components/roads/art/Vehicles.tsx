import type { JSX } from 'preact';
import type { Placement } from '../../../lib/curves/index.ts';
import type { TrafficState } from '../../../lib/roads/index.ts';
import { findDeadlock, poseIn, type Cell, type Track } from '../../../lib/roads/internal.ts';
import { polyline } from '../../kit/stage/path-text.ts';
import { Car } from './Car.tsx';

export type Scene = { track: Track; world: TrafficState; /** Newer traffic is on its way. */ busy?: boolean };

export function posesOf({ track, world }: Scene): Placement[] {
  return world.vehicles.map(({ route, step, along }) => poseIn(track.cells[route[step]], along));
}

/** Cells that follow one another make one stroke. */
export function cellsText(cells: readonly Cell[]): string {
  return cells
    .map(({ from, to }, index) => {
      const last = index > 0 && cells[index - 1].to;
      const follows = last && Math.abs(last.x - from.x) + Math.abs(last.y - from.y) < 0.05;
      return follows ? `L${polyline([to]).slice(1)}` : polyline([from, to]);
    })
    .join('');
}

/** The booked cells in which nobody may wait. On open lane a booking would only clutter the picture. */
export function Bookings({ track, world, width = 2.2 }: Scene & { width?: number }): JSX.Element {
  return (
    <g class="on-asphalt" stroke-width={width}>
      {world.vehicles.map(({ id, route, step, tickets }) => {
        const cells = route.slice(step + 1, step + tickets.length).map((cell) => track.cells[cell]);
        const d = cellsText(cells.filter(({ canWait }) => !canWait));
        return d && <path key={id} class="booked" d={d} />;
      })}
    </g>
  );
}

/** Each wears the colour of the stop that it is bound for. Those in a deadlock are ringed. */
export function Cars(scene: Scene): JSX.Element {
  const { vehicles } = scene.world;
  const ring = findDeadlock(vehicles, 0.5);
  return (
    <g aria-busy={scene.busy}>
      {posesOf(scene).map((pose, index) => {
        const { id, destination, halted } = vehicles[index];
        const stuck = halted || ring?.includes(vehicles[index]);
        return <Car key={id} pose={pose} id={id} tint={destination ?? (id === 0 ? 0 : 5)} stuck={stuck} />;
      })}
    </g>
  );
}
