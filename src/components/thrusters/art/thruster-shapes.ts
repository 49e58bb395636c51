// All of a ship's thrusters share a few paths, so that 64 cost the browser no more than 4.
import { rotate, type Vec2 } from '../../../lib/geometry/index.ts';
import type { Ship, Thruster } from '../../../lib/thrusters/index.ts';
import { powerOf, supportMassOf } from '../../../lib/thrusters/internal.ts';
import { round } from '../../kit/format.ts';

/** From a thruster to the tip of its flame at full throttle. */
export const FLAME = { shortest: 0.5, perForce: 0.22 };
const MOUTH = 0.15;

export const aimOf = ({ fx, fy }: Thruster): number => Math.atan2(-fy, -fx);

/** Where its flame ends at full throttle. */
export function tipOf(thruster: Thruster): Vec2 {
  const flame = rotate({ x: FLAME.shortest + FLAME.perForce * powerOf(thruster), y: 0 }, aimOf(thruster));
  return { x: thruster.x + flame.x, y: thruster.y + flame.y };
}

const sizeOf = (thruster: Thruster): number => Math.min(1.6, 0.35 + 0.4 * Math.sqrt(powerOf(thruster)));

/** Writes a point that is given along the flame and across it, in units of the nozzle's size. */
function penFor(thruster: Thruster): (along: number, across: number) => string {
  const [aim, size] = [aimOf(thruster), sizeOf(thruster)];
  const [x, y] = [size * Math.cos(aim), size * Math.sin(aim)];
  return (along, across) =>
    `${round(thruster.x + along * x - across * y)} ${round(thruster.y + along * y + across * x)}`;
}

type Parts = { supports: string; nozzles: string; broken: string; crosses: string };

/** A ship is drawn many times over, in flight and as ghosts. */
const drawn = new WeakMap<Ship, Parts>();

export function partsOf(ship: Ship): Parts {
  const known = drawn.get(ship);
  if (known) return known;
  const parts = { supports: '', nozzles: '', broken: '', crosses: '' };
  for (const thruster of ship.thrusters) {
    const { x, y } = thruster;
    const half = Math.min(0.25, 0.015 + 0.175 * Math.sqrt(supportMassOf(ship, thruster))) / (Math.hypot(x, y) || 1);
    const side = (share: number, way: number): string =>
      `${round(share * x - way * half * y)} ${round(share * y + way * half * x)}`;
    parts.supports += `M${side(0, 1.3)}L${side(1, 0.7)}L${side(1, -0.7)}L${side(0, -1.3)}Z`;
    const at = penFor(thruster);
    parts[thruster.broken ? 'broken' : 'nozzles'] +=
      `M${at(-0.2, -0.11)}L${at(0, -0.11)}L${at(0.18, -0.19)}L${at(0.18, 0.19)}L${at(0, 0.11)}L${at(-0.2, 0.11)}Q${at(-0.27, 0)} ${at(-0.2, -0.11)}Z`;
    if (thruster.broken)
      parts.crosses += `M${at(-0.24, -0.24)}L${at(0.24, 0.24)}M${at(-0.24, 0.24)}L${at(0.24, -0.24)}`;
  }
  drawn.set(ship, parts);
  return parts;
}

export function flamesOf({ thrusters }: Ship, throttles: readonly number[]): { plumes: string; cores: string } {
  const flames = { plumes: '', cores: '' };
  for (const [index, thruster] of thrusters.entries()) {
    if (thruster.broken || !throttles[index]) continue;
    const length =
      ((FLAME.shortest + FLAME.perForce * powerOf(thruster)) * Math.sqrt(throttles[index])) / sizeOf(thruster) - MOUTH;
    if (length <= 0) continue;
    const at = penFor(thruster);
    const tongue = (long: number, wide: number): string =>
      `M${at(MOUTH, wide)}Q${at(MOUTH + 0.4 * long, 1.7 * wide)} ${at(MOUTH + long, 0)}Q${at(MOUTH + 0.4 * long, -1.7 * wide)} ${at(MOUTH, -wide)}Z`;
    flames.plumes += tongue(length, 0.14);
    flames.cores += tongue(0.55 * length, 0.08);
  }
  return flames;
}
