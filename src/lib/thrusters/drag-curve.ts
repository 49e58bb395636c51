import type { Drag } from './flight-types.ts';
import { advance, readModel, type Motion } from './motion.ts';

/** One entry every tenth of a second. */
export type DragCurve = { time: number; speed: number; distance: number }[];

const STEP = 1 / 120;
const STEPS_AN_ENTRY = 12;

/** A straight run: from `speed`, `thrust` is held for `burn` seconds, and then the ship coasts. */
export function dragCurve(
  drag: Drag,
  run: { speed?: number; thrust?: number; burn?: number; seconds: number },
): DragCurve {
  const { speed = 0, thrust = 0, burn = 0, seconds } = run;
  const physics = readModel({ drag });
  let motion: Motion = {
    position: { x: 0, y: 0 },
    velocity: { x: 0, y: speed },
    angle: 0,
    spin: 0,
  };
  const curve: DragCurve = [];
  for (let step = 0; step <= Math.round(seconds / STEP); step++) {
    if (step % STEPS_AN_ENTRY === 0)
      curve.push({ time: step * STEP, speed: motion.velocity.y, distance: motion.position.y });
    motion = advance(
      motion,
      { x: 0, y: step < Math.round(burn / STEP) ? thrust : 0 },
      0,
      physics,
      STEP,
    );
  }
  return curve;
}
