import type { Bezier, Placement } from '../curves/index.ts';
import { stepFrom } from '../curves/internal.ts';
import { distance } from '../geometry/index.ts';

/** A handle this long, over the radius, makes a cubic into a quarter circle. */
const QUARTER = 0.5523;

export function line(from: Placement, to: Placement): Bezier {
  return [stepFrom(from, 0), stepFrom(to, 0)];
}

/** A cubic between two poses. Where they lie on one circle, it follows that circle closely. */
export function sweep(from: Placement, to: Placement): Bezier {
  const chord = Math.max(1, distance(from, to));
  const bearing = Math.atan2(to.y - from.y, to.x - from.x);
  const handle = ({ heading }: Placement): number =>
    chord / (1.5 * (1 + Math.max(-0.3, Math.cos(heading - bearing))));
  return [
    stepFrom(from, 0),
    stepFrom(from, handle(from)),
    stepFrom(to, -handle(to)),
    stepFrom(to, 0),
  ];
}

/** Between poses at a right angle: the widest quarter circle that fits, and a straight for the rest. */
export function corner(from: Placement, to: Placement): Bezier[] {
  const along = ({ heading }: Placement): number =>
    (to.x - from.x) * Math.cos(heading) + (to.y - from.y) * Math.sin(heading);
  const radius = Math.min(along(from), along(to));
  const [before, after] = [along(from) - radius, along(to) - radius];
  const bend = [
    stepFrom(from, before),
    stepFrom(from, before + QUARTER * radius),
    stepFrom(to, -after - QUARTER * radius),
    stepFrom(to, -after),
  ];
  return [
    ...(before > 1e-6 ? [[stepFrom(from, 0), bend[0]]] : []),
    bend,
    ...(after > 1e-6 ? [[bend[3], stepFrom(to, 0)]] : []),
  ];
}
