import { distance as gapBetween, type Vec2 } from '../geometry/index.ts';
import { arcCubics, poseOnArc } from './arc.ts';
import { isPoint, toCubic, weld, type Bezier } from './bezier.ts';
import { largestCoordinate, type ToleranceOptions } from './check-curve.ts';
import { motionOf } from './motion.ts';
import { nearestOn } from './nearest.ts';
import { checkOffset, followLeg, joinAfter } from './offset.ts';
import { cuspsAmong, legsOf, sampleAt, samplesOf, type TrueOffset } from './true-offset.ts';

const STEPS = 32;
/** Each step is halved this often at most, so that a huge curve costs no more than a large one. */
const DEEPEST = 6;
const BISECTIONS = 44;
/** As a share of the largest number involved. */
const ROUNDING = 1e-13;

/** A smooth part of the true offset: a leg, or the join round a tip. */
type Stretch = {
  /** Places that must be looked at, in order, from end to end. */
  probes: number[];
  pointAt: (place: number) => Vec2;
  cubics: (from: number, to: number) => Bezier[];
};

function stretchesOf(leg: TrueOffset, tolerance: number): Stretch[] {
  const samples = samplesOf(leg, leg.from, leg.to, STEPS);
  // A cusp is always too near, so probing there finds the smallest swallowtail.
  const probes = [...samples.map(({ t }) => t), ...cuspsAmong(leg, samples)].sort(
    (a, b) => a - b,
  );
  const along: Stretch = {
    probes,
    pointAt: (t) => sampleAt(leg, t),
    cubics: (from, to) => followLeg(leg, from, to, tolerance),
  };
  if (leg.to === 1) return [along];
  const arc = joinAfter(leg);
  const round: Stretch = {
    probes: Array.from({ length: STEPS + 1 }, (_, step) => step / STEPS),
    pointAt: (share) => poseOnArc(arc, share),
    cubics: (from, to) =>
      arcCubics(
        {
          start: poseOnArc(arc, from),
          length: arc.length * (to - from),
          turn: arc.turn * (to - from),
        },
        tolerance,
      ),
  };
  return [along, round];
}

/** The spans of a stretch that pass a test, which is tried at least every `spacing` along it. */
function spansWhere(
  stretch: Stretch,
  test: (point: Vec2) => boolean,
  spacing: number,
): number[][] {
  const { probes, pointAt } = stretch;
  const places = [probes[0]];
  const passes = [test(pointAt(probes[0]))];
  function cover(from: number, start: Vec2, to: number, end: Vec2, depth: number): void {
    if (depth === DEEPEST || (end.x - start.x) ** 2 + (end.y - start.y) ** 2 <= spacing ** 2) {
      places.push(to);
      passes.push(test(end));
      return;
    }
    const middle = (from + to) / 2;
    const point = pointAt(middle);
    cover(from, start, middle, point, depth + 1);
    cover(middle, point, to, end, depth + 1);
  }
  for (let i = 1; i < probes.length; i++)
    cover(probes[i - 1], pointAt(probes[i - 1]), probes[i], pointAt(probes[i]), 0);

  function lastGood(good: number, bad = good): number {
    for (let step = 0; step < BISECTIONS && good !== bad; step++) {
      const middle = (good + bad) / 2;
      if (test(pointAt(middle))) good = middle;
      else bad = middle;
    }
    return good;
  }
  const spans: number[][] = [];
  for (const [i, place] of places.entries()) {
    if (passes[i] && !passes[i - 1]) spans.push([lastGood(place, places[i - 1])]);
    if (passes[i] && !passes[i + 1])
      spans[spans.length - 1].push(lastGood(place, places[i + 1]));
  }
  return spans;
}

/**
 * The offset without the parts that come nearer to the curve than the distance: the swallowtail
 * inside a tight bend, and whatever runs into another part of the curve.
 *
 * @returns Paths of joined cubics. A trimmed bend leaves one path with a corner in it, and a curve
 * that crosses itself may leave several. A part shorter than 2√(distance × tolerance) may be lost.
 */
export function trimmedOffset(
  curve: Bezier,
  distance: number,
  options: ToleranceOptions = {},
): Bezier[][] {
  const tolerance = checkOffset(curve, distance, options);
  if (isPoint(curve)) return [];
  if (distance === 0) return [[toCubic(curve)]];
  const reach = Math.abs(distance);
  const least = reach - ROUNDING * Math.max(reach, largestCoordinate(curve));
  const motion = motionOf(curve);
  const isClear = (point: Vec2): boolean => nearestOn(motion, point).distance >= least;
  // A chord this long can dip into a circle of radius `reach` by half the tolerance at most.
  const spacing = 2 * Math.sqrt(reach * tolerance);

  const paths: Bezier[][] = [];
  for (const leg of legsOf(motion, distance)) {
    for (const stretch of stretchesOf(leg, 0.9 * tolerance)) {
      for (const [from, to] of spansWhere(stretch, isClear, spacing)) {
        const start = stretch.pointAt(from);
        // Where the offset only touches the clear ground, there is nothing to draw.
        const isCrumb = [to, (from + to) / 2].every(
          (place) =>
            gapBetween(start, stretch.pointAt(place)) < Math.min(tolerance, reach) / 100,
        );
        if (isCrumb) continue;
        const pen = paths.at(-1)?.at(-1)?.[3];
        if (!pen || gapBetween(pen, start) > tolerance / 10) paths.push([]);
        paths[paths.length - 1].push(...stretch.cubics(from, to));
      }
    }
  }
  return paths.map(weld);
}
