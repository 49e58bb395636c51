import type { Vec2 } from '../../../lib/geometry/index.ts';
import { samples } from './mesh.ts';

export const FIT_WIDTH = 700;
/** Where a curve is worked out. */
export const ACROSS = samples(175, (share) => share * FIT_WIDTH);

export type Samples = { points: Vec2[]; radius: number };
export const SAMPLES: Samples = {
  points: [225, 150, 70, 95, 190, 235, 170, 185, 90].map((y, i) => ({ x: 30 + 80 * i, y })),
  radius: 180,
};
