import { shipBody, type Ship } from '../../../lib/thrusters/index.ts';
import { handlingOf } from '../../../lib/thrusters/internal.ts';
import { design, pair } from './ships.ts';

export const WIDEST = 4;

/** Two engines `span` from the centre line, and nothing else. */
export function twinShip(span: number, supportMass: number): Ship {
  return design('yellow', pair(span, -0.85, 0, 3), supportMass);
}

/** The forward acceleration from both engines, and the turning acceleration from one. */
export function twinAccelerations(span: number, supportMass: number): { forward: number; turning: number } {
  const { keys, slices } = handlingOf(shipBody(twinShip(span, supportMass)));
  return { forward: keys[1][1], turning: Math.max(...slices[0].map(({ y }) => y)) };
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
