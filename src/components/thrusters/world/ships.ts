import type { Ship, ShipThruster } from '../../../lib/thrusters/index.ts';

export const SHIP_IDS = ['yellow', 'green', 'teal', 'purple', 'blue', 'red'] as const;
export type ShipId = (typeof SHIP_IDS)[number];

export const SUPPORT_MASS = 0.02;

export function mirrored(thruster: ShipThruster): ShipThruster {
  return { ...thruster, x: 0 - thruster.x, fx: 0 - thruster.fx };
}

/** A thruster on the right, after its twin on the left. */
export function pair(x: number, y: number, fx: number, fy: number): ShipThruster[] {
  return [mirrored({ x, y, fx, fy }), { x, y, fx, fy }];
}

export function design(look: ShipId, thrusters: readonly ShipThruster[], supportMass = SUPPORT_MASS): Ship {
  return { name: look, look, hullMass: 1, hullInertia: 0.35, supportMass, thrusters };
}

const TEAL = [...pair(0.25, -0.9, 0, 3), ...pair(0.32, 0.9, -1.5, 0), ...pair(0.62, 0.25, 0, -0.95)];

/** The post describes these six, but their coordinates are lost. These are ours, and tests hold them to its words. */
export const SHIPS: Record<ShipId, Ship> = {
  yellow: design('yellow', [...pair(0.7, -0.9, 0, 3), ...pair(0.8, 0.8, -0.6, -1)]),
  green: design('green', [...pair(1.2, -0.8, 0, 3), ...pair(0.5, 0.9, -0.3, -0.4)]),
  teal: design('teal', TEAL),
  purple: design(
    'purple',
    TEAL.map((thruster, index) => (index === 1 || index === 4 ? { ...thruster, broken: true } : thruster)),
  ),
  blue: design('blue', [
    ...pair(0.5, -0.95, 0, 2),
    ...pair(0.5, 0.95, 0, -1.5),
    ...pair(0.95, 0.5, -1, 0),
    ...pair(0.95, -0.5, -1, 0),
  ]),
  red: design('red', [...pair(0.3, -0.95, 0, 6), ...pair(0.3, 0.7, -0.4, 0), ...pair(0.95, -0.6, -0.4, 0)]),
};

/** Thrusters all round a hull, each at its own angle, so that no three lie in one plane of the envelope. */
export function ringShip(count: number): Ship {
  const tidy = (value: number): number => Math.round(value * 1000) / 1000;
  const thrusters = Array.from({ length: count }, (_, index) => {
    const place = (2 * Math.PI * (index + 0.5)) / count;
    const [radius, aim] = [1.55 + 0.2 * Math.sin(index * 2.4), place + Math.PI + 0.9 * Math.sin(index * 3.9 + 1)];
    const power = (14 / count) * (1 - 0.5 * Math.sin(place));
    const [x, y, fx, fy] = [
      radius * Math.cos(place),
      radius * Math.sin(place),
      power * Math.cos(aim),
      power * Math.sin(aim),
    ].map(tidy);
    return { x, y, fx, fy };
  });
  return { ...design('blue', thrusters, 0.01), name: `ring of ${count}` };
}

/** The yellow ship on weightless supports, so that its centre of mass is the hull's. */
export const TRAINER = design('yellow', SHIPS.yellow.thrusters, 0);

export function withPower(thruster: ShipThruster, factor: number): ShipThruster {
  return { ...thruster, fx: thruster.fx * factor, fy: thruster.fy * factor };
}
