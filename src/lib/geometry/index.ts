export { convexHull, hullSteps, nearestInConvex, type HullStep } from './convex.ts';
export { clamp, wrapAngle } from './scalar.ts';
export { addScaled, AXES, cross, dot, norm, times, type Triple } from './triple.ts';
export {
  distance,
  lerp,
  nearestOnSegment,
  rotate,
  samePoint,
  scale,
  type Vec2,
} from './vec2.ts';
