export { clamp } from './scalar.ts';
export { distance, lerp, samePoint, type Vec2 } from './vec2.ts';
