export { convexHull, hullSteps, nearestInConvex, type HullStep } from './convex.ts';
export { clamp, wrapAngle } from './scalar.ts';
export { addScaled, AXES, cross, dot, norm, times, type Triple } from './triple.ts';
export {
  distance,
  dot2,
  lerp,
  magnitude,
  minus,
  nearestOnSegment,
  plus,
  rotate,
  samePoint,
  scale,
  wedge,
  type Vec2,
} from './vec2.ts';
