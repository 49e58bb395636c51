import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { groundOf, LANDSCAPES, stairsOf } from '../../../src/components/walking/world/grounds.ts';
import { distance } from '../../../src/lib/geometry/index.ts';
import { InputError } from '../../../src/lib/index.ts';
import { blendGaits, createWalker, GAITS } from '../../../src/lib/walking/index.ts';
import { walkThrough } from '../../support/walks.ts';

const GROUNDS = {
  ...Object.fromEntries(Object.entries(LANDSCAPES).map(([name, land]) => [name, groundOf(land)])),
  'steep stairs': stairsOf(0.35),
  ramp: (x) => -0.8 * x,
};
const order = fc.record({
  seconds: fc.integer({ min: 2, max: 15 }).map((tenths) => tenths / 10),
  speed: fc.constantFrom(1, 1, -1, 0, 0.4, -0.1),
  gait: fc.constantFrom(...Object.keys(GAITS)),
});
const steering = fc.array(order, { minLength: 4, maxLength: 7 });
const runs = { numRuns: Number(process.env.RUNS ?? 15) };

test.each(Object.keys(GROUNDS))(
  'however it is steered over %s, a planted foot holds still on the ground',
  async (name) => {
    const ground = GROUNDS[name];
    await fc.assert(
      fc.property(steering, fc.integer({ min: 0, max: 100 }), (orders, start) => {
        const { poses } = walkThrough(createWalker(ground), start / 10, orders, 1 / 100);
        const worst = { slide: 0, gap: 0, sunk: 0, bone: 0 };
        for (const side of [0, 1]) {
          let firstSeen = {};
          for (const { legs, hip, facing } of poses) {
            const { contact, knee, ankle, heel, toe } = legs[side];
            if (contact) {
              const point = legs[side][contact];
              worst.slide = Math.max(worst.slide, distance(point, (firstSeen[contact] ??= point)));
              worst.gap = Math.max(worst.gap, Math.abs(point.y - ground(point.x)));
            } else firstSeen = {};
            worst.sunk = Math.max(worst.sunk, ground(heel.x) - heel.y, ground(toe.x) - toe.y);
            if (Math.abs(facing) === 1)
              worst.bone = Math.max(
                worst.bone,
                Math.abs(distance(hip, knee) - 0.5),
                Math.abs(distance(knee, ankle) - 0.5),
              );
          }
        }
        expect(worst.slide).toBeLessThan(1e-9);
        expect(worst.gap).toBeLessThan(1e-9);
        expect(worst.bone).toBeLessThan(1e-9);
        expect(worst.sunk).toBeLessThan(0.01);
      }),
      runs,
    );
  },
);

/** The largest change of velocity between frames. At a corner in the path it would not shrink with the frame. */
function sharpestTurn(poses, dt, read) {
  let sharpest = 0;
  for (let at = 2; at < poses.length; at++) {
    const [a, b, c] = [poses[at - 2], poses[at - 1], poses[at]].map(read);
    sharpest = Math.max(sharpest, Math.hypot(a.x - 2 * b.x + c.x, a.y - 2 * b.y + c.y) / dt);
  }
  return sharpest;
}

test('no joint jerks, through every change of gait and direction', () => {
  const gaits = ['walk', 'run', 'jump', 'sneak', 'run', 'walk', 'jump', 'walk'];
  const orders = gaits.map((gait, index) => ({ gait, seconds: 1.1, speed: [1, 1, 1, 1, -1, 0, 1, 0][index] }));
  const [coarse, fine] = [1e-3, 1e-4].map((dt) => ({ dt, ...walkThrough(createWalker(GROUNDS.hills), 1, orders, dt) }));
  const joints = {
    hip: ({ hip }) => hip,
    head: ({ head }) => head,
    ankle: ({ legs }) => legs[0].ankle,
    knee: ({ legs }) => legs[1].knee,
    hand: ({ arms }) => arms[0].hand,
  };
  for (const [name, read] of Object.entries(joints)) {
    expect(sharpestTurn(fine.poses, fine.dt, read) / sharpestTurn(coarse.poses, coarse.dt, read), name).toBeLessThan(
      0.2,
    );
  }
});

test.each(Object.keys(GAITS))(
  'a %s goes at its step times its cadence, with its share of time on the ground',
  (gait) => {
    const { step, cadence, duty } = GAITS[gait];
    const poses = walkThrough(createWalker(), 0, [{ seconds: 4 + 8 / cadence, speed: 1, gait }], 1 / 200).poses.slice(
      800,
    );
    expect(poses.at(-1).hip.x - poses[0].hip.x).toBeCloseTo(8 * step, 1);
    expect(poses.filter(({ legs }) => legs[0].contact).length / poses.length).toBeCloseTo(duty, 1);
  },
);

test('it comes to rest where it said, and its state survives JSON', () => {
  const walker = createWalker(GROUNDS.temple);
  const { state } = walkThrough(walker, 1, [{ seconds: 3, speed: 1, gait: 'run' }], 1 / 60);
  const rested = walker.step(JSON.parse(JSON.stringify(state)), { speed: 0 }, 5);
  expect([state.resting, rested.resting]).toEqual([false, true]);
  expect(walker.pose(rested).hip.x).toBeCloseTo(state.ahead, 9);
  expect(walker.step(rested, { speed: 0 }, 1)).toEqual(rested);
});

const flat = createWalker();
test.each([
  [() => createWalker(3 as never), 'ground'],
  [() => createWalker(() => NaN).start(0), 'height of the ground'],
  [() => flat.start(NaN), 'x must be'],
  [() => flat.step(flat.start(0), { speed: 2 }, 0.1), 'order.speed'],
  [() => flat.step(flat.start(0), { speed: 1, gait: { ...GAITS.run, duty: 0 } }, 0.1), 'order.gait.duty'],
  [() => flat.step(flat.start(0), { speed: 1 }, -1), 'dt'],
  [() => flat.pose({} as never), 'state'],
])('bad input %# is refused with its cause', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('a blend lies between two gaits, and a share past them is refused', () => {
  const jog = blendGaits(GAITS.walk, GAITS.run, 0.25);
  for (const field of Object.keys(GAITS.walk))
    expect(jog[field]).toBeCloseTo(0.75 * GAITS.walk[field] + 0.25 * GAITS.run[field], 12);
  expect(() => blendGaits(GAITS.walk, GAITS.run, 1.5)).toThrow('but it is 1.5');
});
