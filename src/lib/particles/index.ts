/**
 * Particle effects as plain data, with a pooled and seeded engine, and two ways to draw it.
 *
 * @module moving-parts/particles
 */
export { drawBitmap, type Camera } from './draw-bitmap.ts';
export { drawSprites, type SpriteContext } from './draw-sprites.ts';
export type { Effect, Emitter, Sprite } from './effect.ts';
export { readEffect, writeEffect } from './effect-file.ts';
export type { Layer } from './pool.ts';
export { spritePicture, type Picture } from './sprites.ts';
export { createParticles, type BurstOptions, type Particles } from './system.ts';
