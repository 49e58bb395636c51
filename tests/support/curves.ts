// The judge of offsets. It shares no code with the library: it samples densely and compares polylines.
import { createRandom } from '../../src/lib/random/index.ts';

export const curveOf = (...numbers) => numbers.flatMap((x, i) => (i % 2 ? [] : [{ x, y: numbers[i + 1] }]));

export function pointOn(curve, t) {
  const s = 1 - t;
  const weights = [[1], [s, t], [s * s, 2 * s * t, t * t], [s * s * s, 3 * s * s * t, 3 * s * t * t, t * t * t]][
    curve.length - 1
  ];
  let [x, y] = [0, 0];
  for (let i = 0; i < curve.length; i++) {
    x += weights[i] * curve[i].x;
    y += weights[i] * curve[i].y;
  }
  return { x, y };
}

const differences = (curve) => curve.slice(1).map(({ x, y }, i) => ({ x: x - curve[i].x, y: y - curve[i].y }));
const norm = (x, y) => Math.sqrt(x * x + y * y);

function gapToSegment(point, a, b) {
  const dx = b.x - a.x;
  const dy = b.y - a.y;
  const share = Math.max(0, Math.min(1, ((point.x - a.x) * dx + (point.y - a.y) * dy) / (dx * dx + dy * dy || 1)));
  return norm(a.x + share * dx - point.x, a.y + share * dy - point.y);
}

/** Points of `at` from `from` to `to`, halving each step until it is flat to within `flat`. */
function trace(at, from, to, steps, flat) {
  const points = [at(from)];
  function refine(t0, a, t1, b, depth) {
    const t = (t0 + t1) / 2;
    const middle = at(t);
    const swings = a.dx !== undefined && a.dx * b.dx + a.dy * b.dy < 0.995;
    const allowed = flat + (a.noise ?? 0) + (b.noise ?? 0);
    // A step whose pace is uneven may hide the tip of a cusp, however flat it looks.
    const lag = norm(middle.x - (a.x + b.x) / 2, middle.y - (a.y + b.y) / 2);
    const uneven = lag > allowed && lag > 0.1 * norm(b.x - a.x, b.y - a.y);
    if (depth < 48 && (swings || uneven || gapToSegment(middle, a, b) > allowed)) {
      refine(t0, a, t, middle, depth + 1);
      refine(t, middle, t1, b, depth + 1);
    } else points.push(middle, b);
  }
  for (let step = 1; step <= steps; step++) {
    const [t0, t1] = [step - 1, step].map((i) => from + ((to - from) * i) / steps);
    refine(t0, points.at(-1), t1, at(t1), 0);
  }
  return points;
}

export function tracePath(path, flat, steps = 16) {
  return path.flatMap((curve) => trace((t) => pointOn(curve, t), 0, 1, steps, flat));
}

/** The values of t at which the speed dips, with the speed there. */
function slowPlaces(velocity) {
  const speed = (t) => (({ x, y }) => norm(x, y))(pointOn(velocity, t));
  const steps = 256;
  const speeds = Array.from({ length: steps + 1 }, (_, i) => speed(i / steps));
  return speeds.flatMap((here, i) => {
    if (here >= (speeds[i - 1] ?? Infinity) || here > (speeds[i + 1] ?? Infinity)) return [];
    let [low, high] = [Math.max(0, i - 1) / steps, Math.min(steps, i + 1) / steps];
    for (let round = 0; round < 90; round++) {
      const third = (high - low) / 3;
      if (speed(low + third) < speed(high - third)) high -= third;
      else low += third;
    }
    return [{ t: low, speed: speed(low) }];
  });
}

/** The true offset as a polyline, with a half circle round the tip wherever the tangent reverses. */
export function traceTrueOffset(curve, distance, flat) {
  const velocity = differences(curve);
  const size = Math.max(...velocity.map(({ x, y }) => norm(x, y)));
  function at(t) {
    const [here, ahead] = [pointOn(curve, t), pointOn(velocity, t)];
    const speed = norm(ahead.x, ahead.y);
    const [dx, dy] = [ahead.x / speed, ahead.y / speed];
    return {
      x: here.x - distance * dy,
      y: here.y + distance * dx,
      dx,
      dy,
      noise: (Math.abs(distance) * 1e-15 * size) / speed,
    };
  }
  const slow = slowPlaces(velocity).map(({ t, speed }) => ({ t, stops: speed < 1e-12 * size }));
  const inside = slow.filter(({ t }) => t > 1e-6 && t < 1 - 1e-6);
  const end = (t) => ({ t, stops: (({ x, y }) => norm(x, y))(pointOn(velocity, t)) < 1e-12 * size });
  const cuts = [end(0), ...inside, end(1)];
  // A stop has no tangent, so the trace keeps just clear of it: further if the curve creeps away from it.
  const clear = ({ t, stops }, side) => {
    if (!stops) return t;
    const { x, y } = pointOn(velocity, t + side * 1e-8);
    return t + side * (norm(x, y) > 1e-11 * size ? 1e-8 : 1e-4);
  };
  const points = [];
  for (let i = 1; i < cuts.length; i++) {
    const leg = trace(at, clear(cuts[i - 1], 1), clear(cuts[i], -1), 48, flat);
    const last = points.at(-1);
    if (last && last.dx * leg[0].dx + last.dy * leg[0].dy < 0) {
      const tip = pointOn(curve, cuts[i - 1].t);
      const round = (angle) => {
        const [side, ahead] = [distance * Math.cos(angle), Math.abs(distance) * Math.sin(angle)];
        return { x: tip.x - side * last.dy + ahead * last.dx, y: tip.y + side * last.dx + ahead * last.dy };
      };
      for (const point of trace(round, 0, Math.PI, 16, flat)) points.push(point);
    }
    for (const point of leg) points.push(point);
  }
  return points;
}

/** The furthest that any of the points is from the polyline. */
export function furthestFrom(points, line) {
  let [worst, near] = [0, 1];
  // Coarse passes come first, so that most points of the last can be dismissed at once.
  for (const point of [64, 8, 1].flatMap((stride) => points.filter((_, i) => i % stride === 0))) {
    // Outward from the last match, until one is too near to matter.
    let [best, found] = [Infinity, near];
    for (let step = 0; step < 2 * line.length && best > worst; step++) {
      const i = near + (step % 2 ? (step + 1) / 2 : -step / 2);
      if (i < 1 || i >= line.length) continue;
      const gap = gapToSegment(point, line[i - 1], line[i]);
      if (gap < best) [best, found] = [gap, i];
    }
    [worst, near] = [Math.max(worst, best), found];
  }
  return worst;
}

export const gapBetween = (a, b) => Math.max(furthestFrom(a, b), furthestFrom(b, a));

/** The two-sided distance between a path and the true offset, to within about 0.3% of `tolerance`. */
export function offsetGap(curve, distance, path, tolerance) {
  if (path.length === 0 || !path.flat().every(({ x, y }) => Number.isFinite(x + y))) return Infinity;
  return gapBetween(tracePath(path, tolerance / 200), traceTrueOffset(curve, distance, tolerance / 200));
}

/** Makers of curves in a 500 px square, each from a source of random numbers. */
export const FAMILIES = {
  cubic: (random) => curveOf(...Array.from({ length: 8 }, () => 500 * random())),
  quadratic: (random) => FAMILIES.cubic(random).slice(1),
  cusp(random) {
    const [a, b, c] = FAMILIES.cubic(random);
    const t = 0.2 + 0.6 * random();
    // The last point is where it must be for the velocity to vanish at t.
    const last = (k) => c[k] - ((1 - t) ** 2 * (b[k] - a[k]) + 2 * t * (1 - t) * (c[k] - b[k])) / t ** 2;
    return [a, b, c, { x: last('x'), y: last('y') }];
  },
  nearCusp(random) {
    const nudge = 10 ** (1 - 7 * random());
    return FAMILIES.cusp(random).map(({ x, y }) => ({ x: x + nudge * random(), y: y + nudge * random() }));
  },
  coincident(random) {
    const points = FAMILIES.cubic(random);
    const patterns = ['0023', '0133', '0113', '0033', '0003', '0333', '0120', '0110', '001', '011', '010'];
    return [...patterns[Math.floor(random() * patterns.length)]].map((index) => points[index]);
  },
  shortHandle(random) {
    const [a, , c, d] = FAMILIES.cubic(random);
    const reach = 10 ** (1 - 6 * random());
    const curve = [a, { x: a.x + reach * (random() - 0.5), y: a.y + reach * (random() - 0.5) }, c, d];
    return random() < 0.5 ? curve : curve.reverse();
  },
  straight(random) {
    const angle = 2 * Math.PI * random();
    const steps = [0, 1, 2, 3].map((i) => 50 * Math.floor(9 * random()) + 3 * i - 200);
    return steps.map((step) => ({ x: 250 + step * Math.cos(angle), y: 250 + step * Math.sin(angle) }));
  },
  nearlyStraight(random) {
    const nudge = 10 ** (1 - 4 * random());
    return FAMILIES.straight(random).map(({ x, y }) => ({ x: x + nudge * random(), y: y + nudge * random() }));
  },
  small: (random) => FAMILIES.cubic(random).map(({ x, y }) => ({ x: 250 + x / 100, y: 250 + y / 100 })),
};

export function seededCurves(family, count, seed = 1) {
  const random = createRandom(seed);
  return Array.from({ length: count }, () => FAMILIES[family](random));
}

/** Every family in turn, at distances from 0.5 to 200 on both sides and tolerances from 0.001 to 1. */
export function seededOffsets(count, seed = 1) {
  const random = createRandom(seed);
  const families = Object.keys(FAMILIES);
  return Array.from({ length: count }, (_, index) => ({
    family: families[index % families.length],
    curve: FAMILIES[families[index % families.length]](random),
    distance: (random() < 0.5 ? -0.5 : 0.5) * 400 ** random(),
    tolerance: 10 ** (-3 * random()),
  }));
}
