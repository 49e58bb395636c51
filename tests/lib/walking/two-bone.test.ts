import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { distance } from '../../../src/lib/geometry/index.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import { InputError } from '../../../src/lib/index.ts';
import { solveTwoBone } from '../../../src/lib/walking/index.ts';
import { forwardKinematics, hillClimb, missOf } from '../../../src/lib/walking/internal.ts';

const between = (min, max) => fc.double({ min, max, noNaN: true });
const ORIGIN = { x: 0, y: 0 };
const LEG = { root: ORIGIN, upper: 1, lower: 1, bend: 1 } as const;

test('bones hold, the end is the nearest point to the target, and the joint is on its side, at any scale', async () => {
  const share = fc.oneof(between(-0.5, 1.5), fc.constantFrom(0, 1, 1e-15, 1 - 1e-15, 'on the root'));
  await fc.assert(
    fc.property(
      fc.integer({ min: -20, max: 20 }),
      between(1e-6, 1),
      fc.oneof(between(1e-6, 1), fc.constant(0)),
      share,
      between(-4, 4),
      fc.constantFrom(1, -1),
      (power, a, b, out, angle, bend) => {
        const [upper, lower] = [a * 10 ** power, (b || a) * 10 ** power];
        const [inner, length] = [Math.abs(upper - lower), upper + lower];
        const wanted = typeof out === 'string' ? 0 : Math.abs(inner + out * (length - inner));
        const root = { x: 3 * length, y: -length };
        const target = { x: root.x + wanted * Math.cos(angle), y: root.y + wanted * Math.sin(angle) };
        const { joint, end, reached } = solveTwoBone({ root, target, upper, lower, bend });
        const miss = Math.max(0, wanted - length, inner - wanted);
        for (const error of [
          distance(root, joint) - upper,
          distance(joint, end) - lower,
          distance(end, target) - miss,
        ]) {
          expect(Math.abs(error) / length).toBeLessThan(1e-12);
        }
        if (miss < 1e-14 * length || miss > 1e-10 * length) expect(reached).toBe(miss < 1e-14 * length);
        const side = (target.x - root.x) * (joint.y - root.y) - (target.y - root.y) * (joint.x - root.x);
        expect((bend * side) / length ** 2).toBeGreaterThan(-1e-12);
      },
    ),
    { numRuns: 3000 },
  );
});

test('it undoes forward kinematics', async () => {
  await fc.assert(
    fc.property(between(0.1, 1), between(0.1, 1), between(-3, 3), between(0.01, 3.1), (upper, lower, hip, knee) => {
      const { joint, end } = forwardKinematics({ upper, lower }, { hip, knee });
      expect(distance(solveTwoBone({ ...LEG, upper, lower, target: end }).joint, joint)).toBeLessThan(1e-9);
    }),
  );
});

test('at full reach a bare acos fails for about 4 length pairs in 10, and the solver for none', () => {
  const random = createRandom(1);
  let failures = 0;
  for (let pair = 0; pair < 5000; pair++) {
    const [upper, lower] = [0.1 + random(), 0.1 + random()];
    const reach = upper + lower;
    failures += Number(Number.isNaN(Math.acos((upper ** 2 + lower ** 2 - reach ** 2) / (2 * upper * lower))));
    expect(solveTwoBone({ ...LEG, upper, lower, target: { x: reach, y: 0 } }).joint.x).toBeCloseTo(upper, 12);
  }
  expect(Math.abs(failures / 5000 - 0.4)).toBeLessThan(0.1);
});

const foldAt = (reach, soften) => {
  const { joint } = solveTwoBone({ ...LEG, target: { x: 2 * reach, y: 0 }, soften });
  return (2 * Math.atan2(joint.y, joint.x) * 180) / Math.PI;
};

test('the last 1% of reach is 16° of knee, and softening spreads it out', () => {
  expect([foldAt(1, 0), Math.round(foldAt(0.99, 0))]).toEqual([0, 16]);
  const folds = Array.from({ length: 60 }, (_, step) => foldAt(0.7 + step / 100, 0.1));
  expect(Math.max(...folds.slice(1).map((fold, step) => folds[step] - fold))).toBeLessThan(3);
  expect(foldAt(0.85, 0.1)).toBe(foldAt(0.85, 0));
});

test('hill climbing gets close, but not exactly there', () => {
  const [bones, target] = [
    { upper: 1, lower: 1 },
    { x: 0.9, y: -0.8 },
  ];
  const miss = missOf(bones, hillClimb(bones, target, { hip: -0.5, knee: 0.3 }), target);
  expect([miss > 1e-9, miss < 2e-3]).toEqual([true, true]);
});

test.each([
  [{ target: { x: NaN, y: 0 } }, 'target.x'],
  [{ target: null }, 'target'],
  [{ upper: 0 }, 'upper'],
  [{ lower: -1 }, 'lower'],
  [{ bend: 0 }, 'bend'],
  [{ soften: 1 }, 'soften'],
])('%j is refused with its cause', (fields, message) => {
  const call = () => solveTwoBone({ ...LEG, target: ORIGIN, ...fields } as never);
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
