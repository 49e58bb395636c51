/*
 *              gates  │ │ │ │
 *     ╭───────────────┴─┴─┴─┴────────────╮  taxiway, westward
 *     │ hold                        exit │
 * ····╰══════════════════════════════════╯═══····  runway, eastward
 */
import type { Placement } from '../../../lib/curves/index.ts';
import type { Link, VehicleType } from '../../../lib/roads/index.ts';
import { corner, line } from '../../../lib/roads/internal.ts';

export const AIRPORT_VIEW = { width: 600, height: 290 };
export const PLANE: VehicleType = { length: 30, width: 28, acceleration: 3.5, braking: 4 };
export const MOST_GATES = 5;
export const GATE_SECONDS = 60;
/** More than any airport here can take, so that a plane is always waiting to land. */
export const FLIGHTS_A_MINUTE = 4;
export const [RUNWAY_Y, TAXIWAY_Y, GATE_Y] = [250, 130, 62];

const [EAST, SOUTH, WEST, NORTH] = [0, 1, 2, 3].map((quarter) => (quarter * Math.PI) / 2);
const [FLYING, TAXIING, PUSHING] = [40, 13, 6];
const BEND = 32;

const at = (x: number, y: number, heading: number): Placement => ({ x, y, heading });
export const gateX = (gate: number): number => 400 - 48 * gate;

function link(from: string, to: string, path: Link['path'], more: Partial<Link> = {}): Link {
  return { id: `${from} to ${to}`, kind: 'lane', from, to, path, speed: TAXIING, ...more };
}

/** Nose in, wait, and push back. Planes that have been to a gate use other links on the same ground. */
function gateLinks(gate: number, isLast: boolean): Link[] {
  const x = gateX(gate);
  const [turn, stand] = [at(x + BEND, TAXIWAY_Y, WEST), at(x, GATE_Y, NORTH)];
  const onward = [line(turn, at(isLast ? 140 : gateX(gate + 1) + BEND, TAXIWAY_Y, WEST))];
  const push = corner({ ...stand, heading: SOUTH }, { ...turn, heading: EAST });
  return [
    link(`arriving ${gate}`, `gate ${gate}`, corner(turn, stand), { pause: GATE_SECONDS }),
    link(`gate ${gate}`, `leaving ${gate}`, push, { speed: PUSHING, reverse: true, pause: 1 }),
    link(`leaving ${gate}`, isLast ? 'taxiway' : `leaving ${gate + 1}`, onward),
    ...(isLast ? [] : [link(`arriving ${gate}`, `arriving ${gate + 1}`, onward)]),
  ];
}

export function airport(gates: number): Link[] {
  const runway = { block: 'runway', speed: FLYING };
  const onRunway = (x: number): Placement => at(x, RUNWAY_Y, EAST);
  const [vacated, hold] = [at(560, RUNWAY_Y - 40, NORTH), at(30, RUNWAY_Y - 40, SOUTH)];
  return [
    link('approach', 'rolled out', [line(onRunway(-60), onRunway(520))], { ...runway, origin: 0 }),
    link('rolled out', 'vacated', corner(onRunway(520), vacated), { block: 'runway' }),
    link('vacated', 'arriving 0', corner(vacated, at(gateX(0) + BEND, TAXIWAY_Y, WEST))),
    ...Array.from({ length: gates }, (_, gate) => gateLinks(gate, gate === gates - 1)).flat(),
    link('taxiway', 'hold', corner(at(140, TAXIWAY_Y, WEST), hold)),
    link('hold', 'lined up', corner(hold, onRunway(70)), { block: 'runway' }),
    link('lined up', 'away', [line(onRunway(70), onRunway(640))], { ...runway, speed: 1.5 * FLYING, destination: 1 }),
  ];
}
