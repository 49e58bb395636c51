import * as fc from 'fast-check';
import loadHighs from 'highs';
import { expect, test } from 'vitest';
import { columnsOf, randomThrusters, reachesByPlanes } from '../../../src/benchmarks/thrusters/oracles.ts';
import { InputError } from '../../../src/lib/index.ts';
import { createAllocator, wrenchOf } from '../../../src/lib/thrusters/index.ts';
import { direction, freeThruster, shipsOf } from '../../support/ships.ts';

const highs = await loadHighs();

/** The most reach up to `most`, and then the least fuel for it. */
function solveWithHighs(thrusters, wanted, most) {
  const model = highs.createModel();
  model.options.set({ output_flag: false });
  const columns = [...columnsOf(thrusters), wanted.map((part) => -part)];
  const last = thrusters.length;
  columns.forEach((_, index) => model.addVar(0, index < last ? 1 : most));
  for (const row of [0, 1, 2]) {
    const indices = [...columns.keys()].filter((index) => Math.abs(columns[index][row]) > 1e-9);
    model.addRow(0, 0, { indices, values: indices.map((index) => columns[index][row]) });
  }
  model.changeColCost(last, -1);
  model.run();
  const reach = -model.getObjectiveValue();
  model.changeColCost(last, 0);
  model.changeColBounds(last, reach, reach);
  thrusters.forEach(({ fx, fy }, index) => model.changeColCost(index, Math.hypot(fx, fy)));
  model.run();
  const fuel = model.getObjectiveValue();
  model.dispose();
  return { reach, fuel };
}

function expectGives(thrusters, throttles, wrench, tolerance = 1e-9) {
  // wrenchOf also refuses any throttle outside 0 to 1.
  expect(Math.hypot(...wrenchOf(thrusters, throttles).map((part, axis) => part - wrench[axis]))).toBeLessThan(
    tolerance,
  );
}

const runs = { numRuns: Number(process.env.RUNS ?? 250) };

test('maximize agrees with HiGHS on reach and on fuel', async () => {
  await fc.assert(
    fc.property(shipsOf(40), direction, (thrusters, along) => {
      const found = createAllocator(thrusters).maximize(along);
      const right = solveWithHighs(thrusters, along, Infinity);
      expect(found.reach).toBeCloseTo(right.reach, 5);
      expect(found.fuel).toBeCloseTo(right.fuel, 4);
      expectGives(
        thrusters,
        found.throttles,
        along.map((part) => part * found.reach),
      );
    }),
    runs,
  );
});

test('allocate agrees with HiGHS, within reach and past it', async () => {
  await fc.assert(
    fc.property(shipsOf(40), direction, fc.constantFrom(1e-5, 0.3, 1, 4, 12, 100), (thrusters, along, size) => {
      const wanted = along.map((part) => part * size);
      const found = createAllocator(thrusters).allocate(wanted);
      const right = solveWithHighs(thrusters, along, size);
      expect(found.achieved).toEqual(along.map((part) => (part === 0 ? 0 : expect.closeTo(part * right.reach, 5))));
      expect(found.fuel).toBeCloseTo(right.fuel, 4);
      expectGives(thrusters, found.throttles, found.achieved);
    }),
    runs,
  );
});

test('powers from 1e-3 to 1e3 in one ship reach the envelope’s nearest plane', async () => {
  const mixed = fc.tuple(
    fc.integer({ min: 6, max: 40 }),
    fc.nat(),
    fc.array(fc.integer({ min: -3, max: 3 }), { minLength: 40, maxLength: 40 }),
  );
  await fc.assert(
    fc.property(mixed, direction, ([count, seed, powers], along) => {
      const thrusters = randomThrusters(count, seed).map((thruster, index) => ({
        ...thruster,
        fx: thruster.fx * 10 ** powers[index],
        fy: thruster.fy * 10 ** powers[index],
      }));
      const { reach, throttles } = createAllocator(thrusters).maximize(along);
      const [right] = reachesByPlanes(thrusters, [along]);
      expect(Math.abs(reach - right)).toBeLessThan(1e-9 * Math.max(1, right));
      expectGives(
        thrusters,
        throttles,
        along.map((part) => part * reach),
        1e-9 * Math.max(1, right),
      );
    }),
    runs,
  );
});

test('an answer does not depend on earlier questions, and stays as it was given', async () => {
  await fc.assert(
    fc.property(
      fc.array(freeThruster, { maxLength: 20, size: 'max' }),
      direction,
      direction,
      (thrusters, first, second) => {
        const allocator = createAllocator(thrusters);
        const answer = allocator.allocate(first);
        allocator.maximize(second);
        expect(allocator.allocate(first)).toEqual(answer);
        expect(createAllocator(thrusters).allocate(first)).toEqual(answer);
      },
    ),
  );
});

test('a thruster aimed with cos and sin still flies straight', () => {
  const thrusters = [{ x: 0, y: -1, fx: Math.cos(Math.PI / 2), fy: Math.sin(Math.PI / 2) }];
  expect(createAllocator(thrusters).maximize([0, 1, 0]).reach).toBeCloseTo(1, 12);
});

test('no thrusters, or no request, gives nothing', () => {
  expect(createAllocator([]).maximize([0, 1, 0])).toEqual({ reach: 0, throttles: [], fuel: 0 });
  expect(createAllocator([{ x: 0, y: 0, fx: 0, fy: 1 }]).allocate([0, 0, 0])).toEqual({
    achieved: [0, 0, 0],
    throttles: [0],
    fuel: 0,
  });
});

test('1,024 thrusters are solved', () => {
  const thrusters = randomThrusters(1024, 5);
  expect(createAllocator(thrusters).maximize([1, 2, 3]).reach).toBeCloseTo(
    solveWithHighs(thrusters, [1, 2, 3], Infinity).reach,
    6,
  );
});

test.each([
  [() => createAllocator(randomThrusters(1025, 1)), 'limit is 1024'],
  [() => createAllocator([{ x: 0, y: NaN, fx: 0, fy: 1 }]), 'thrusters[0].y'],
  [() => createAllocator([null]), 'thrusters[0]'],
  [() => createAllocator(undefined), 'an array'],
  [() => createAllocator([]).maximize([0, 0, 0]), 'direction is zero'],
  [() => createAllocator([]).allocate([0, Infinity, 0]), 'wanted[1]'],
  [() => createAllocator([]).allocate([0, 1]), '[fx, fy, torque]'],
  [() => wrenchOf([{ x: 0, y: 0, fx: 0, fy: 1 }], [2]), 'throttles[0]'],
])('bad input %# is refused with its cause', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});
