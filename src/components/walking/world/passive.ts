import type { PassiveState } from '../../../lib/walking/index.ts';
import { passiveSwing, settledStates } from '../../../lib/walking/internal.ts';

/** In ten-thousandths of a radian. */
export const SLOPES = { least: 80, most: 194 };

export type SlopeResult = { slope: number; start: PassiveState; angles: number[] };

/** The settled gait on each slope, each reached from the last as the ramp tilts. The article runs this while it builds. */
export function sweepSlopes(): SlopeResult[] {
  const results: SlopeResult[] = [];
  let start: PassiveState = { angle: 0.1927, rate: -0.1929 };
  const tidy = (value: number, digits: number): number => Number(value.toFixed(digits));
  for (let slope = SLOPES.least; slope <= SLOPES.most; slope++) {
    const states = settledStates(start, slope / 1e4, slope < 140 ? 15 : 120, slope < 140 ? 1 : 32);
    start = states.at(-1) ?? start;
    const angles = [...new Set(states.map(({ angle }) => tidy(angle, 4)))];
    results.push({ slope, start: { angle: tidy(start.angle, 6), rate: tidy(start.rate, 6) }, angles });
  }
  return results;
}

/** `foot` is how far down the slope the stance foot is, and `leg` is which one that is. */
export type PassiveFrame = { foot: number; stance: number; between: number; leg: number; angle: number };

/** Every twentieth of a time unit, for some steps or until it falls. */
export function filmSteps(from: PassiveState, slope: number, steps: number): { frames: PassiveFrame[]; fell: boolean } {
  const frames: PassiveFrame[] = [];
  let [state, foot, visits] = [from, 0, 0];
  for (let step = 0; step < steps; step++) {
    const next = passiveSwing(state, slope, (_, stance, between) => {
      if (visits++ % 5 === 0) frames.push({ foot, stance, between, leg: step % 2, angle: state.angle });
    });
    if (!next) return { frames, fell: true };
    foot += 2 * Math.sin(next.angle);
    state = next;
  }
  return { frames, fell: false };
}
