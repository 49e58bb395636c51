import { checkNumber, refuse } from '../checks.ts';
import type { Vec2 } from '../geometry/index.ts';
import { evaluate, isPoint, split, type Bezier } from './bezier.ts';
import { checkCurve, checkPoint } from './check-curve.ts';
import { bendAt, directionAt, motionOf } from './motion.ts';
import { nearestOn, type Nearest } from './nearest.ts';
import { rulerOf } from './ruler.ts';

function checkPlace(curve: Bezier, t: number): void {
  checkCurve('curve', curve);
  checkNumber('t', t, 0, 1);
}

/** The point at t, which runs from 0 to 1. Equal steps of t are not equal distances: see {@link pointAtDistance}. */
export function pointAt(curve: Bezier, t: number): Vec2 {
  checkPlace(curve, t);
  return evaluate(curve, t);
}

/**
 * The way that the curve is going at t, as a unit vector. It is right even where a handle lies on
 * its end point. At a cusp it is the way in.
 *
 * @returns Null if the whole curve is one point.
 */
export function tangentAt(curve: Bezier, t: number): Vec2 | null {
  checkPlace(curve, t);
  return isPoint(curve) ? null : directionAt(motionOf(curve), t);
}

/**
 * One over the radius of the bend at t. It is positive where the curve turns toward (−dy, dx) of
 * its tangent, and infinite, or as near as rounding allows, at a cusp.
 *
 * @returns Null if the whole curve is one point.
 */
export function curvatureAt(curve: Bezier, t: number): number | null {
  checkPlace(curve, t);
  return isPoint(curve) ? null : bendAt(motionOf(curve), t);
}

/** The parts before and after t, each with as many control points as the whole. */
export function splitCurve(curve: Bezier, t: number): [Bezier, Bezier] {
  checkPlace(curve, t);
  return split(curve, t);
}

/** The length along the curve, to about ten significant digits. */
export function curveLength(curve: Bezier): number {
  checkCurve('curve', curve);
  return rulerOf([curve]).length;
}

/**
 * The place that lies a given distance along the curve.
 *
 * @param distance - From the start. One that is past either end gives that end.
 */
export function pointAtDistance(curve: Bezier, distance: number): { t: number; point: Vec2 } {
  checkCurve('curve', curve);
  if (!Number.isFinite(distance)) refuse('distance', 'a finite number', distance);
  const { t } = rulerOf([curve]).locate(distance);
  return { t, point: evaluate(curve, t) };
}

/** The nearest place on the whole curve, and never just the best in its neighbourhood. */
export function nearestPoint(curve: Bezier, point: Vec2): Nearest {
  checkCurve('curve', curve);
  checkPoint('point', point);
  return nearestOn(motionOf(curve), point);
}
