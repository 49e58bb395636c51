import { expect, test } from 'vitest';
import {
  createLevel,
  createWalls,
  moveCircle,
  pointInPolygon,
  sweepCircle,
} from '../../../src/lib/collisions/index.ts';
import { distance, edgesOf, nearestOnSegment, plus, rotate } from '../../../src/lib/geometry/index.ts';
import { createRandom } from '../../../src/lib/random/index.ts';

const at = (x, y) => ({ x, y });
const seeds = (count) => Array.from({ length: count }, (_, seed) => createRandom(seed + 1));
const rateOf = (random) => [30, 60, 75, 144][Math.floor(4 * random())];
/** Turns and shifts a scene, so that no wall lies along an axis. */
function placing(random) {
  const [angle, shift] = [7 * random(), at(200 * random() - 100, 200 * random() - 100)];
  return { point: (x, y) => plus(rotate(at(x, y), angle), shift), vector: (x, y) => rotate(at(x, y), angle) };
}
const chain = (points) => edgesOf(points).slice(0, -1);

function hold(center, radius, velocity, walls, seconds, rate) {
  const trail = [center];
  while (trail.length <= seconds * rate)
    trail.push(moveCircle({ center: trail.at(-1), radius }, velocity, 1 / rate, walls).center);
  return trail;
}

test('pressed into a corner of any angle, a circle rests where it touches both walls', () => {
  for (const random of seeds(150)) {
    const { point, vector } = placing(random);
    const [half, radius] = [0.1 + 1.4 * random(), 0.2 + random()];
    const [x, y] = [60 * Math.cos(half), 60 * Math.sin(half)];
    const walls = chain([point(x, y), point(0, 0), point(x, -y)]);
    const lean = (Math.PI / 2 - half) * (random() - 0.5);
    const push = vector(-300 * Math.cos(lean), 300 * Math.sin(lean));
    const trail = hold(point(radius / Math.sin(half) + 2, 0.1), radius, push, walls, 1, rateOf(random));
    for (const center of trail.slice(-10))
      expect(distance(center, point(radius / Math.sin(half), 0))).toBeLessThan(1e-8);
  }
});

test('it rests between the ends of two walls that it cannot pass', () => {
  for (const random of seeds(50)) {
    const { point, vector } = placing(random);
    const gap = 0.3 + 0.65 * random();
    const walls = [1, -1].map((side) => ({ a: point(0, side * gap), b: point(0, side * 9) }));
    const trail = hold(point(3, 0.05), 1, vector(-6, 0), walls, 3, rateOf(random));
    for (const center of trail.slice(-10))
      expect(distance(center, point(Math.sqrt(1 - gap ** 2), 0))).toBeLessThan(1e-6);
  }
});

test.each([1, 0.999])('it slides at full speed down a tiled corridor %d times its width', (width) => {
  for (const random of seeds(60)) {
    const { point, vector } = placing(random);
    const walls = [width, -width].flatMap((y) => chain(Array.from({ length: 20 }, (_, tile) => point(tile, y))));
    const trail = hold(point(2, 0), 1, vector(5, 10 * random() - 5), walls, 2, rateOf(random));
    expect(distance(trail.at(-1), point(12, 0))).toBeLessThan(1e-6);
  }
});

test('it enters a doorway of its own width', () => {
  for (const random of seeds(60)) {
    const { point, vector } = placing(random);
    const walls = [1, -1].flatMap((side) => chain([point(0, 5 * side), point(0, side), point(20, side)]));
    expect(distance(hold(point(-3, 0), 1, vector(5, 0), walls, 2, 60).at(-1), point(7, 0))).toBeLessThan(1e-6);
  }
});

test('started in a tiled floor, it comes straight out and loses no speed', () => {
  for (const random of seeds(60)) {
    const { point, vector } = placing(random);
    const walls = chain(Array.from({ length: 20 }, (_, tile) => point(tile, 0)));
    const x = 2 + random();
    const trail = hold(point(x, 1 - 0.4 * random()), 1, vector(5, -3), walls, 2, rateOf(random));
    expect(distance(trail.at(-1), point(x + 10, 1))).toBeLessThan(1e-6);
  }
});

test('started in both walls of a corner, it comes out by the shortest way', () => {
  const { center } = moveCircle(
    { center: at(0.8, 0.7), radius: 1 },
    at(0, 0),
    0.01,
    chain([at(9, 0), at(0, 0), at(0, 9)]),
  );
  expect(distance(center, at(1, 1))).toBeLessThan(1e-9);
});

test.each([1e6, 1e12, 2 ** 50, 2 ** 90])('a wall that runs %d each way is as exact as a short one', (far) => {
  for (const random of seeds(40)) {
    // Whole multiples of a direction lie on its line exactly.
    const way = at(1 + Math.floor(7 * random()), Math.floor(15 * random()) - 7);
    const wallOf = (size) => ({ a: at(-size * way.x, -size * way.y), b: at(size * way.x, size * way.y) });
    const circle = { center: plus(at(random() / 9, random() / 9), at(-way.y, way.x)), radius: 0.5 };
    const motion = plus(at(random() / 9, random() / 9), at(way.y, -way.x), 3);
    expect(sweepCircle(circle, motion, wallOf(far)).t).toBeCloseTo(sweepCircle(circle, motion, wallOf(9)).t, 12);
    const [long, short] = [far, 9].map((size) => moveCircle(circle, motion, 1, [wallOf(size)]).center);
    expect(distance(long, short)).toBeLessThan(1e-11);
    const { a, b } = wallOf(far);
    expect([
      pointInPolygon(circle.center, [a, b, at(-b.y, b.x)]),
      pointInPolygon(circle.center, [a, b, at(b.y, -b.x)]),
    ]).toEqual([true, false]);
  }
});

test('prepared walls give what the plain call gives, and nothing ends inside one', () => {
  const random = createRandom(5);
  const anywhere = () => at(40 * random(), 40 * random());
  const walls = Array.from({ length: 300 }, anywhere).map((a) => ({
    a,
    b: plus(a, at(3 * random(), 3 * random() - 1.5)),
  }));
  const gapAt = (point) => Math.min(...walls.map(({ a, b }) => distance(point, nearestOnSegment(a, b, point))));
  const prepared = createWalls(walls);
  for (let trial = 0; trial < 400; trial++) {
    const [circle, velocity] = [{ center: anywhere(), radius: 0.3 }, plus(anywhere(), at(-20, -20))];
    const material = { restitution: [0, 0.6, 1][trial % 3], friction: trial % 2 };
    const moved = prepared.moveCircle(circle, velocity, 0.3, material);
    expect(moved).toEqual(moveCircle(circle, velocity, 0.3, walls, material));
    expect(gapAt(moved.center)).toBeGreaterThan(Math.min(0.3, gapAt(circle.center)) - 1e-9);
  }
});

const bodyAt = ({ x, y }, radius = 0.3) => ({
  position: { x, y, z: 0 },
  velocity: { x: 0, y: 0, z: 0 },
  radius,
  height: 1,
});
const slab = (x, y, width, depth, floor) => ({
  polygon: [at(x, y), at(x + width, y), at(x + width, y + depth), at(x, y + depth)],
  floor,
});
const GROUND = slab(-1e4, -1e4, 2e4, 2e4, 0);
const deepestOverlap = (bodies) =>
  Math.max(
    ...bodies.flatMap((a, index) =>
      bodies.slice(0, index).map((b) => a.radius + b.radius - distance(a.position, b.position)),
    ),
  );

/** At 32 pixels a unit. */
const PIXEL = 1 / 32;

/**
 * A crowd may go on sliding into a tighter packing for a while, so it has a minute to rest. From the tenth second
 * on, `shake` is the most by which any body's way in a second is longer than a straight line.
 */
function settle(level, bodies, moveOf, rate) {
  const step = () =>
    (bodies = level.step(
      bodies,
      bodies.map(({ position }) => ({ move: moveOf(position) })),
      1 / rate,
    ));
  for (let frame = 0; frame < 10 * rate; frame++) step();
  let [farthest, shake] = [Infinity, 0];
  for (let second = 10; second < 60 && farthest >= PIXEL; second++) {
    const frames = [bodies, ...Array.from({ length: rate }, step)];
    const tracks = bodies.map((_, index) => frames.map((frame) => frame[index].position));
    const ways = tracks.map((track) =>
      track.slice(1).reduce((sum, now, before) => sum + distance(now, track[before]), 0),
    );
    farthest = Math.max(...ways);
    shake = Math.max(shake, ...tracks.map((track, index) => ways[index] - distance(track[0], track.at(-1))));
  }
  return { farthest, shake, overlap: deepestOverlap(bodies) };
}

test.each([30, 60, 144])('at %d Hz, a crowd that chases a point or presses into a corner settles', (rate) => {
  const random = createRandom(rate);
  const crowd = () =>
    Array.from({ length: 36 }, (_, index) =>
      bodyAt(at(6 + 0.8 * (index % 6) + random() / 9, 0.8 * Math.floor(index / 6) - 2)),
    );
  const cornered = (half) => {
    const [x, y] = [90 * Math.cos(half), 90 * Math.sin(half)];
    const wall = { polygon: [at(0, 0), at(x, y), at(-9, 99), at(-9, -99), at(x, -y)], floor: 3 };
    return settle(createLevel([GROUND, wall]), crowd(), () => at(-3, 0.1), rate);
  };
  const chasing = settle(
    createLevel([GROUND]),
    crowd(),
    // It slows in the last radius. At full speed even a lone body would hop to and fro across the point.
    ({ x, y }) => at((-3 * x) / Math.max(0.3, Math.hypot(x, y)), (-3 * y) / Math.max(0.3, Math.hypot(x, y))),
    rate,
  );
  for (const { farthest, shake, overlap } of [chasing, cornered(Math.PI / 4), cornered(1.15)]) {
    expect(farthest).toBeLessThan(PIXEL);
    expect(shake).toBeLessThan(PIXEL);
    expect(overlap).toBeLessThan(PIXEL);
  }
});

test('a heap on one spot comes apart, and spreads no wider than twice what it needs', () => {
  const level = createLevel([GROUND]);
  const bodies = level.step(Array(50).fill(bodyAt(at(0, 0))), Array(50).fill({ move: at(0, 0) }), 1);
  expect(deepestOverlap(bodies)).toBeLessThan(1e-6);
  expect(Math.max(...bodies.map(({ position }) => distance(position, at(0, 0))))).toBeLessThan(
    2 * 0.3 * Math.sqrt(50 / 0.9),
  );
});

test('bodies in a corridor of their own width keep their order at any speed', () => {
  const level = createLevel([
    GROUND,
    slab(-50, 0.3, 100, 1, 3),
    slab(-50, -1.3, 100, 1, 3),
    slab(-51, -1, 1, 2, 3),
    slab(50, -1, 1, 2, 3),
  ]);
  for (const random of seeds(20)) {
    let bodies = Array.from({ length: 8 }, (_, index) => bodyAt(at(3 * index - 12, 0)));
    for (let frame = 0; frame < 20; frame++) {
      const intents = bodies.map(() => ({ move: at((random() - 0.5) * 10 ** (5 * random()), random() - 0.5) }));
      bodies = level.step(bodies, intents, 1 / rateOf(random));
      const xs = bodies.map(({ position }) => position.x);
      expect(xs).toEqual(xs.toSorted((a, b) => a - b));
      expect(Math.max(...xs.map(Math.abs))).toBeLessThan(49.7 + 1e-6);
    }
  }
});

test('two fast bodies stop when they meet head on, and are not slowed by a near miss', () => {
  const after = (aside) =>
    createLevel([GROUND])
      .step([bodyAt(at(-5, 0)), bodyAt(at(5, aside))], [{ move: at(2400, 0) }, { move: at(-2400, 0) }], 1 / 120)
      .map(({ position }) => position.x);
  expect(after(0)).toEqual([expect.closeTo(-0.3, 9), expect.closeTo(0.3, 9)]);
  expect(after(0.61)).toEqual([15, -15]);
});

test('a body that starts partly in a wall stays on its floor, and one well inside a sector is lifted', () => {
  const level = createLevel([GROUND, slab(0, 0, 30, 1, 3)]);
  const after = (y) => level.step([bodyAt(at(5, y))], [{ move: at(2, 0) }], 0.5)[0].position;
  for (const y of [1.299, 1.2, 1.01])
    expect(after(y)).toEqual({ x: expect.closeTo(6, 9), y: expect.closeTo(1.3, 9), z: 0 });
  expect(after(0.5).z).toBe(3);
});

test('far sectors change nothing', () => {
  const near = [GROUND, slab(2, -1, 1, 2, 3), slab(0, 1, 5, 1, 0.2)];
  const far = Array.from({ length: 20_000 }, (_, index) =>
    slab(50 + (index % 200), Math.floor(index / 200), 1, 1, index % 3),
  );
  const run = (sectors) =>
    createLevel(sectors).step([bodyAt(at(0, 0)), bodyAt(at(1, 0))], Array(2).fill({ move: at(4, 1) }), 1);
  expect(run([...far, ...near])).toEqual(run(near));
});

test('a point on the edge between two polygons is in just one, and a reach widens both', () => {
  const [left, right] = [slab(0, 0, 1, 1, 0).polygon, slab(1, 0, 1, 1, 0).polygon.toReversed()];
  expect([left, right].filter((polygon) => pointInPolygon(at(1, 0.5), polygon))).toHaveLength(1);
  expect([0.49, 0.51].map((reach) => pointInPolygon(at(1.3, 1.4), left, reach))).toEqual([false, true]);
});

test.each([30, 60, 144])('at %d Hz, a bouncing ball with a resting speed comes to rest in a V', (rate) => {
  const walls = [-1, 1].map((side) => ({ a: { x: 0, y: 0 }, b: { x: 300 * side, y: 400 } }));
  const material = { restitution: 0.8, restingSpeed: (3 * 1000) / rate };
  let ball = { center: { x: 40, y: 300 }, velocity: { x: 0, y: 0 } };
  for (let frame = 0; frame < 30 * rate; frame++) {
    const velocity = { x: ball.velocity.x, y: ball.velocity.y - 1000 / rate };
    ball = moveCircle({ center: ball.center, radius: 6 }, velocity, 1 / rate, walls, material);
  }
  expect(ball.center).toEqual({ x: expect.closeTo(0, 6), y: expect.closeTo(10, 6) });
  expect(Math.hypot(ball.velocity.x, ball.velocity.y)).toBe(0);
});

test('a body that is not told that it stands can jump, also in a frame with no length', () => {
  const level = createLevel([
    {
      polygon: [
        { x: -9, y: -9 },
        { x: 9, y: -9 },
        { x: 0, y: 9 },
      ],
      floor: 0,
    },
  ]);
  const [still, size] = [
    { x: 0, y: 0, z: 0 },
    { radius: 0.3, height: 1 },
  ];
  const step = (body, jump, dt) => level.step([body], [{ move: still, jump }], dt)[0];
  const standing = { position: still, velocity: still, ...size };
  const height = expect.closeTo(7 * 0.1 - (25 * 0.1 ** 2) / 2, 9);
  expect(step(standing, true, 0.1).position.z).toEqual(height);
  expect(step(step(standing, true, 0), false, 0.1).position.z).toEqual(height);
  expect(step({ ...standing, position: { x: 0, y: 0, z: 1 } }, true, 0.1).position.z).toBeLessThan(1);
});

test.each([
  [0.3, 60, 30],
  [0.4, 40, 60],
  [0.45, 25, 144],
])('bodies of radius %d all get through a door 1 wide: %d of them, at %d Hz', (radius, count, rate) => {
  const level = createLevel([GROUND, slab(0, 0.5, 1, 20, 3), slab(0, -20.5, 1, 20, 3)]);
  const random = createRandom(count);
  let bodies = Array.from({ length: count }, (_, index) => ({
    ...bodyAt(at(-1 - Math.floor(index / 7), (index % 7) - 3 + random() / 10)),
    radius,
  }));
  const intentOf = ({ position: { x, y } }) => ({
    move: x > 0.5 ? at(3, 0) : at((3 * (1 - x)) / Math.hypot(1 - x, y), (-3 * y) / Math.hypot(1 - x, y)),
  });
  for (let frame = 0; frame < 60 * rate && bodies.length > 0; frame++)
    bodies = level.step(bodies, bodies.map(intentOf), 1 / rate).filter(({ position }) => position.x < 3);
  expect(bodies).toEqual([]);
});
