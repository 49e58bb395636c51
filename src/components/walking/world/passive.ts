import { rotate, type Vec2 } from '../../../lib/geometry/index.ts';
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
function filmSteps(from: PassiveState, slope: number, steps: number): { frames: PassiveFrame[]; fell: boolean } {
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

/** Its time unit is √(leg / gravity), and a leg of 1 m makes that 0.32 s. */
export const FRAMES_A_SECOND = 20 / 0.32;
/** The part of the plane that the figure shows. */
export const RAMP = { left: -0.6, right: 4.9, bottom: -0.25, top: 1.2 };
const STEPS = 8;
/** Far more than any slope here takes to trip it. */
const STEPS_TO_FALL = 60;
/** In leg lengths. Every step scuffs the ground by less. */
const DEEPEST_SCUFF = 0.02;
const HIP_ROOM = 0.2;

/** The stance foot, the hip and the free foot. The model lets a leg swing through the ramp, so in a fall it trails. */
export function jointsOf({ foot, stance, between }: PassiveFrame, slope: number): Vec2[] {
  const planted = { x: foot, y: 0 };
  const hip = { x: foot - Math.sin(stance), y: Math.cos(stance) };
  const free = { x: hip.x + Math.sin(stance - between), y: hip.y - Math.cos(stance - between) };
  return [planted, hip, free.y < -DEEPEST_SCUFF ? planted : free].map((point) => rotate(point, -slope));
}

/** As much of the end of a walk as fits on the ramp. After a fall it lies still for a second, from `fallenAt`. */
export function filmOf({ slope, start, angles }: SlopeResult): { film: PassiveFrame[]; fallenAt: number } {
  const { frames, fell } = filmSteps(start, slope / 1e4, angles.length > 0 ? STEPS : STEPS_TO_FALL);
  const last = frames[frames.length - 1];
  const farthest = Math.max(...jointsOf(last, 0).map(({ x }) => x));
  const shown = frames.filter(({ foot }) => farthest - foot < RAMP.right - HIP_ROOM);
  const lying = fell ? Array.from({ length: FRAMES_A_SECOND }, () => last) : [];
  const film = [...shown, ...lying].map((frame) => ({ ...frame, foot: frame.foot - shown[0].foot }));
  return { film, fallenAt: fell ? shown.length : Infinity };
}
