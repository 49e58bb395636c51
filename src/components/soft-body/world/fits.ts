import { samples } from './mesh.ts';

export const FIT_WIDTH = 700;
/** Where a curve is worked out. */
export const ACROSS = samples(175, (share) => share * FIT_WIDTH);
