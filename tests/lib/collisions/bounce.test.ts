import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bounce, moveCircle, rollMarble, sweepCircle } from '../../../src/lib/collisions/index.ts';
import { meetsBox } from '../../../src/lib/collisions/internal.ts';
import { edgesOf, isInside } from '../../../src/lib/geometry/index.ts';
import { InputError } from '../../../src/lib/index.ts';
import { createRandom } from '../../../src/lib/random/index.ts';

const number = fc.oneof(
  fc.integer({ min: -4, max: 4 }),
  fc.integer({ min: -4e6, max: 4e6 }).map((value) => value / 1e6),
);
const vec2 = fc.record({ x: number, y: number });
const vec3 = fc.record({ x: number, y: number, z: number });
const dot = (a, b) => a.x * b.x + a.y * b.y + (a.z ?? 0) * (b.z ?? 0);
const near = (x, y) => ({ x: expect.closeTo(x, 6), y: expect.closeTo(y, 6) });

/** By narrowing down on the nearest point, which shares nothing with the library. */
function gapTo({ a, b }, x, y) {
  const at = (t) => Math.hypot(a.x + t * (b.x - a.x) - x, a.y + t * (b.y - a.y) - y);
  let [low, high] = [0, 1];
  for (let step = 0; step < 70; step++) {
    const third = (high - low) / 3;
    if (at(low + third) < at(high - third)) high -= third;
    else low += third;
  }
  return at(low);
}

test('a lossless bounce keeps its energy and leaves, and a lossy one never gains, in 2D and 3D', async () => {
  await fc.assert(
    fc.property(
      fc.oneof(fc.tuple(vec2, vec2), fc.tuple(vec3, vec3)),
      fc.nat(10),
      fc.nat(10),
      ([velocity, normal], springy, rough) => {
        fc.pre(dot(normal, normal) > 0);
        const after = bounce(velocity, normal);
        expect(dot(after, after)).toBeCloseTo(dot(velocity, velocity), 10);
        expect(dot(after, normal)).toBeCloseTo(Math.abs(dot(velocity, normal)), 10);
        const lossy = bounce(velocity, normal, { restitution: springy / 10, friction: rough / 5 });
        expect(dot(lossy, lossy)).toBeLessThanOrEqual(dot(velocity, velocity) + 1e-10);
      },
    ),
  );
});

test('on a level floor, friction takes its share of the push and no more than all', () => {
  const off = (friction) => bounce({ x: 3, y: -2 }, { x: 0, y: 5 }, { restitution: 0.5, friction });
  expect([off(0), off(0.5), off(9)]).toEqual([near(3, 1), near(1.5, 1), near(0, 1)]);
});

test('the sweep stops at the first touch, as dense sampling finds it, and the box never hides one', async () => {
  await fc.assert(
    fc.property(vec2, fc.constantFrom(0.3, 1, 2), vec2, vec2, fc.option(vec2), (center, radius, half, a, b) => {
      const [wall, motion] = [
        { a, b: b ?? a },
        { x: 2 * half.x, y: 2 * half.y },
      ];
      const gapAt = (t) => gapTo(wall, center.x + t * motion.x, center.y + t * motion.y);
      const contact = sweepCircle({ center, radius }, motion, wall);
      if (contact) expect(meetsBox({ center, radius: radius + 1e-9 }, motion, wall)).toBe(true);
      if (gapAt(0) < radius + 1e-9) {
        const change = gapAt(1e-5) - gapAt(0);
        if (Math.abs(change) > 1e-7 && gapAt(0) > 0.01)
          expect(contact?.t ?? null).toEqual(change < 0 ? expect.closeTo(0, 6) : null);
        return;
      }
      for (let step = 0; step < 40; step++)
        expect(gapAt(((contact?.t ?? 1) * step) / 40)).toBeGreaterThan(radius - 1e-9);
      if (!contact) return;
      const { t, normal } = contact;
      expect(gapAt(t)).toBeCloseTo(radius, 8);
      expect(
        gapTo(wall, center.x + t * motion.x - radius * normal.x, center.y + t * motion.y - radius * normal.y),
      ).toBeCloseTo(0, 8);
    }),
    { numRuns: 600 },
  );
});

test('10,000 fast throws never leave a closed room, and lossless ones keep their speed', () => {
  const random = createRandom(7);
  const worst = { escapes: 0, change: 0 };
  for (let room = 0; room < 100; room++) {
    // A star has sharp corners both ways.
    const walls = edgesOf(
      Array.from({ length: 11 }, (_, at) => ({
        x: Math.cos(at * 0.571),
        y: Math.sin(at * 0.571),
        out: 2 + 8 * random(),
      })).map(({ x, y, out }) => ({ x: x * out, y: y * out })),
    );
    const radius = [0.001, 0.05, 1][room % 3];
    let center = { x: 0, y: 0 };
    for (let toss = 0; toss < 100; toss++) {
      const [speed, angle, restitution] = [10 ** (1 + 6 * random() ** 2), 7 * random(), [0, 0.5, 1][toss % 3]];
      const moved = moveCircle(
        { center, radius },
        { x: speed * Math.cos(angle), y: speed * Math.sin(angle) },
        1 / 60,
        walls,
        { restitution },
      );
      ({ center } = moved);
      worst.escapes += Number(
        !isInside(walls, center) ||
          (toss % 10 === 0 && walls.some((wall) => gapTo(wall, center.x, center.y) < radius - 1e-7)),
      );
      if (restitution === 1)
        worst.change = Math.max(worst.change, Math.abs(Math.hypot(moved.velocity.x, moved.velocity.y) / speed - 1));
    }
  }
  expect(worst.escapes).toBe(0);
  expect(worst.change).toBeLessThan(1e-12);
});

test('it slides along a wall, over a seam, and stops in a sharp corner', () => {
  const walls = [
    [-9, 0, 1, 0],
    [1, 0, 10, 0],
    [10, 0, 0, 5],
  ].map(([x, y, bx, by]) => ({ a: { x, y }, b: { x: bx, y: by } }));
  const after = (dt) => moveCircle({ center: { x: 0, y: 2 }, radius: 1 }, { x: 1, y: -2 }, dt, walls);
  expect(after(3)).toMatchObject({ center: near(3, 1), velocity: near(1, 0) });
  expect(after(30)).toMatchObject({ center: near(8 - Math.sqrt(5), 1), velocity: { x: 0, y: 0 } });
  expect(after(30).path.length).toBeLessThan(9);
});

const STILL = { x: 0, y: 0, z: 0 };

test('a marble rolls down a ramp at 5/7 of g sin θ', () => {
  const marble = { position: { x: 0, y: 0, z: 0.1 * Math.hypot(1, 0.5) }, velocity: STILL, radius: 0.1 };
  const { velocity } = rollMarble(marble, { surface: (x) => -0.5 * x, rollingFriction: 0 }, 2);
  expect(Math.hypot(velocity.x, velocity.z)).toBeCloseTo((2 * (5 / 7) * 9.8 * 0.5) / Math.hypot(1, 0.5), 6);
});

test('a marble dropped in a bowl comes to a dead stop on its surface', () => {
  const world = { surface: (x, y) => 0.15 * x * x + 0.25 * y * y };
  const rested = rollMarble({ position: { x: 2, y: 1, z: 3 }, velocity: { x: 0, y: 2, z: 0 }, radius: 0.2 }, world, 60);
  expect(rested.velocity).toEqual(STILL);
  expect(rollMarble(rested, world, 1)).toEqual(rested);
  expect(rested.position.z - world.surface(rested.position.x, rested.position.y)).toBeCloseTo(0.2, 2);
});

const circle = { center: STILL, radius: 1 };
test.each([
  [() => bounce({ x: 1, y: 1 }, { x: 0, y: 0 }), 'normal is zero'],
  [() => bounce(STILL, { x: 0, y: 1 } as never), 'normal.z'],
  [() => bounce(STILL, STILL, { restitution: 2 }), 'restitution'],
  [() => sweepCircle({ ...circle, radius: -1 }, STILL, { a: STILL, b: STILL }), 'circle.radius'],
  [() => sweepCircle(circle, { x: NaN, y: 0 }, { a: STILL, b: STILL }), 'motion.x'],
  [() => moveCircle(circle, STILL, 1, [{ a: STILL } as never]), 'walls[0].b'],
  [() => rollMarble({ position: STILL, velocity: STILL, radius: 1 }, { surface: () => NaN }, 1), 'surface'],
])('bad input %# is refused with its cause', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
