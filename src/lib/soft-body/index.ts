/**
 * Elastic blocks and rods in 2D, to drop, pin and pull, by moving least squares and elastons.
 *
 * @module moving-parts/soft-body
 */
export { createSoftBody, type Pin, type SoftBody } from './body.ts';
export type { HalfPlane, Wall } from './contact.ts';
export type { SoftBodyOptions } from './options.ts';
