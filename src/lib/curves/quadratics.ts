import { section, toCubic, weld, type Bezier } from './bezier.ts';
import {
  checkCurve,
  largestCoordinate,
  readTolerance,
  type ToleranceOptions,
} from './check-curve.ts';

/**
 * Joined quadratics that follow a curve, for a renderer or a font format that has no cubics.
 *
 * @param options - Here the tolerance may be as fine as 1e-9 times the largest coordinate.
 */
export function toQuadratics(curve: Bezier, options: ToleranceOptions = {}): Bezier[] {
  checkCurve('curve', curve);
  const tolerance = readTolerance(options, largestCoordinate(curve), 1e-9);
  const cubic = toCubic(curve);
  const mix = (points: Bezier, weights: number[], axis: 'x' | 'y'): number =>
    points.reduce((sum, point, i) => sum + weights[i] * point[axis], 0);
  // All that a quadratic lacks is the t³ term. It leaves a gap of √3 / 36 of that term at most,
  // and the term falls with the cube of the number of pieces.
  const term = Math.hypot(mix(cubic, [-1, 3, -3, 1], 'x'), mix(cubic, [-1, 3, -3, 1], 'y'));
  const count = Math.max(1, Math.ceil(Math.cbrt(((Math.sqrt(3) / 36) * term) / tolerance)));
  const control = [-0.25, 0.75, 0.75, -0.25];
  return weld(
    Array.from({ length: count }, (_, index) => {
      const piece = count === 1 ? cubic : section(cubic, index / count, (index + 1) / count);
      const end = index === count - 1 ? cubic[3] : piece[3];
      return [piece[0], { x: mix(piece, control, 'x'), y: mix(piece, control, 'y') }, end];
    }),
  );
}
