import { distance, rotate, wrapAngle, type Vec2 } from '../geometry/index.ts';
import { poseOnArc, sinc, type Arc } from './arc.ts';
import { evaluate, isPoint, type Bezier, type Placement } from './bezier.ts';
import {
  checkCurve,
  checkPose,
  largestCoordinate,
  readTolerance,
  type ToleranceOptions,
} from './check-curve.ts';
import { directionAt, motionOf, stationsOf } from './motion.ts';

/** Arcs this many times as long as the gap that they bridge are taken to be endless. */
const LONGEST = 1e6;
const STEPS = 24;
/** The share of the tolerance that the samples may show. The rest covers what lies between them. */
const MARGIN = 0.92;

function joinPoses(from: Placement, to: Placement): [Arc, Arc] | null {
  const gap = distance(from, to);
  const bearing = Math.atan2(to.y - from.y, to.x - from.x);
  const [a, b] = [wrapAngle(from.heading - bearing), wrapAngle(to.heading - bearing)];
  // With chords of equal length, the heading at the joint is the mirror of the mean of the two.
  const chord = gap / 2 / Math.cos((a - b) / 4);
  const arcFrom = (start: Placement, turn: number): Arc => ({
    start,
    length: chord / sinc(turn / 2),
    turn,
  });
  const first = arcFrom({ x: from.x, y: from.y, heading: from.heading }, -(3 * a + b) / 2);
  const second = arcFrom(poseOnArc(first, 1), (a + 3 * b) / 2);
  return Math.abs(first.length) + Math.abs(second.length) < LONGEST * gap
    ? [first, second]
    : null;
}

/**
 * Two arcs that leave one pose and arrive at another, with no corner where they meet. Of all such
 * pairs, it is the one whose joint is equally far from both ends.
 *
 * @returns Null if the poses share a place, or if both face straight back along the way from one to the other.
 */
export function biarc(from: Placement, to: Placement): [Arc, Arc] | null {
  checkPose('from', from);
  checkPose('to', to);
  return joinPoses(from, to);
}

function seenFrom(pose: Placement, point: Vec2): Vec2 {
  return rotate({ x: point.x - pose.x, y: point.y - pose.y }, -pose.heading);
}

/** For an arc of less than half a turn. */
function gapToArc(arc: Arc, point: Vec2): number {
  const end = poseOnArc(arc, 1);
  const { x, y } = seenFrom(arc.start, point);
  if (x < 0 || seenFrom(end, point).x > 0)
    return Math.min(Math.hypot(x, y), distance(end, point));
  // The distance to the circle, in a form that holds as its radius grows without end.
  const bend = arc.turn / arc.length;
  return Math.abs(bend * (x * x + y * y) - 2 * y) / (1 + Math.hypot(bend * x, 1 - bend * y));
}

/**
 * Arcs that follow a curve, in pairs that share its tangent at their ends. They meet without a
 * corner, except where the curve has a cusp. A curve that is a point gives none.
 *
 * @param options - Here the tolerance may be as fine as 1e-9 times the largest coordinate.
 */
export function toArcs(curve: Bezier, options: ToleranceOptions = {}): Arc[] {
  checkCurve('curve', curve);
  const tolerance = readTolerance(options, largestCoordinate(curve), 1e-9);
  if (isPoint(curve)) return [];
  const motion = motionOf(curve);

  function follow(from: number, to: number, leg: number): Arc[] {
    const [start, end] = [from, to].map((t) => {
      const { x, y } = directionAt(motion, t, leg);
      return { ...evaluate(curve, t), heading: Math.atan2(y, x) };
    });
    const stations = stationsOf(motion, from, to, STEPS);
    const points = stations.map((t) => evaluate(curve, t));
    const pair = joinPoses(start, end);
    const fits = (arcs: Arc[]): boolean =>
      arcs.every(({ turn }) => Math.abs(turn) <= Math.PI / 2) &&
      points.every((point) => arcs.some((arc) => gapToArc(arc, point) <= MARGIN * tolerance));
    if (pair && fits(pair)) return pair;
    // The tip of a hairpin can be too small for its ends to be told apart, so a line crosses it.
    if (points.every((point) => distance(point, start) <= tolerance / 1000)) {
      const heading = Math.atan2(end.y - start.y, end.x - start.x);
      return [{ start: { ...start, heading }, length: distance(start, end), turn: 0 }];
    }
    const middle = stations[stations.length >> 1];
    return [...follow(from, middle, leg), ...follow(middle, to, leg)];
  }

  const ends = [0, ...motion.reversals, 1];
  return ends.slice(1).flatMap((to, leg) => follow(ends[leg], to, leg));
}
