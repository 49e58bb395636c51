// Where on the ground a foot can stand.
import { HEEL, TOE, type Footprint } from './foot.ts';

/** The height of the ground at x. */
export type Ground = (x: number) => number;

const LENGTH = TOE - HEEL;
/** Room wanted past the heel and the toe, so that a swinging foot can clear the next stair. */
const MARGIN = 0.07;
const SHIFTS = Array.from(
  { length: 25 },
  (_, index) => 0.025 * Math.ceil(index / 2) * (-1) ** index,
);
/** A shift of a whole leg length is as bad as a bump this high. */
const COST_OF_SHIFT = 0.15;

/** How far the ground round a foot strays from a straight line. */
function roughness(ground: Ground, x: number, facing: number): number {
  const heights = [0, 1, 2, 3, 4, 5].map((at) =>
    ground(x + facing * (HEEL - MARGIN + (at * (LENGTH + 2 * MARGIN)) / 5)),
  );
  return Math.max(
    ...heights.map((height, at) =>
      Math.abs(height - heights[0] - (at * (heights[5] - heights[0])) / 5),
    ),
  );
}

/** The smoothest place near x, with both heel and toe on the ground. */
export function findFooting(ground: Ground, x: number, facing: number): Footprint {
  const costs = SHIFTS.map(
    (shift) => roughness(ground, x + shift, facing) + COST_OF_SHIFT * Math.abs(shift),
  );
  const heelX = x + SHIFTS[costs.indexOf(Math.min(...costs))] + facing * HEEL;
  const heelY = ground(heelX);
  let [low, high] = [-1.2, 1.2];
  for (let halving = 0; halving < 45; halving++) {
    const pitch = (low + high) / 2;
    if (heelY + LENGTH * Math.sin(pitch) < ground(heelX + facing * LENGTH * Math.cos(pitch)))
      low = pitch;
    else high = pitch;
  }
  return {
    place: { x: heelX - facing * HEEL * Math.cos(high), y: heelY - HEEL * Math.sin(high) },
    pitch: high,
    facing,
  };
}
