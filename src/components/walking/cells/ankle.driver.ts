import type { Vec2 } from '../../../lib/geometry/index.ts';
import type { Pose } from '../../../lib/walking/index.ts';
import { ANKLE_HEIGHT, pathPose } from '../../../lib/walking/internal.ts';
import type { CellExports } from '../../kit/cell/cell-definition.ts';
import { readerFunction } from '../../kit/cell/reader-function.ts';
import { measureCycle, type Cycle } from '../world/cycle.ts';

export const FRAMES = 200;

const isNear = (value: unknown): boolean => typeof value === 'number' && Math.abs(value) <= 10;

/** A whole cycle at once, so that playing it does not run the reader's code again. */
export function drive(exports: CellExports): { poses: Pose[]; cycle: Cycle; outOfReach: number } {
  const ankle = readerFunction<[number], Vec2>(exports, 'ankle', {
    expected: '{ x, y }, each a number from -10 to 10',
    accepts: (result): result is Vec2 => isNear((result as Vec2 | null)?.x) && isNear((result as Vec2).y),
  });
  const poses = Array.from({ length: FRAMES + 1 }, (_, frame) => pathPose(ankle, frame / FRAMES));
  const tooFar = poses.slice(0, FRAMES).filter(({ hip }, frame) => {
    const { x, y } = ankle(frame / FRAMES);
    // The ground stops an ankle that is sent below it.
    return Math.hypot(x, Math.max(y, ANKLE_HEIGHT - hip.y)) > 1;
  });
  const cycle = measureCycle((phase) => poses[Math.round(phase * FRAMES)]);
  return { poses, cycle, outOfReach: tooFar.length / FRAMES };
}
