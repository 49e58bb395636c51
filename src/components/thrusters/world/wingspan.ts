import { shipBody, wrenchOf, type Ship } from '../../../lib/thrusters/index.ts';
import { design, pair } from './ships.ts';

export const WIDEST = 4;

/** Two engines `span` from the centre line, and nothing else. */
export function twinShip(span: number, supportMass: number): Ship {
  return design('yellow', pair(span, -0.85, 0, 3), supportMass);
}

/** The forward acceleration from both engines, and the turning acceleration from one. */
export function twinAccelerations(span: number, supportMass: number): { forward: number; turning: number } {
  const { mass, inertia, thrusters } = shipBody(twinShip(span, supportMass));
  const [[, force], [, , torque]] = [wrenchOf(thrusters, [1, 1]), wrenchOf(thrusters, [1, 0])];
  return { forward: force / mass, turning: Math.abs(torque) / inertia };
}

export function sweepSpans(supportMass: number): { span: number; forward: number; turning: number }[] {
  return Array.from({ length: 20 * WIDEST + 1 }, (_, step) => ({
    span: step / 20,
    ...twinAccelerations(step / 20, supportMass),
  }));
}

export function bestSpan(supportMass: number): ReturnType<typeof sweepSpans>[number] {
  return sweepSpans(supportMass).reduce((best, other) => (other.turning > best.turning ? other : best));
}
