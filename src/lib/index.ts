/**
 * What every topic shares: the error for bad input, and the point type.
 *
 * @module moving-parts
 */
export { InputError } from './input-error.ts';
export type { Vec2 } from './geometry/vec2.ts';
export type { Vec3 } from './geometry/vec3.ts';
