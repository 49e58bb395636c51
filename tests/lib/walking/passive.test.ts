import { expect, test } from 'vitest';
import { passiveStep } from '../../../src/lib/walking/index.ts';
import { settledStates } from '../../../src/lib/walking/internal.ts';

const START = { angle: 0.2, rate: -0.2 };

test('on a slope of 0.009 it settles on the gait of Garcia and others', () => {
  const [state] = settledStates(START, 0.009, 60, 1);
  expect(passiveStep(state, 0.009)).toEqual({
    angle: expect.closeTo(0.2003109, 7),
    rate: expect.closeTo(-0.1998325, 7),
    period: expect.closeTo(3.8825, 4),
  });
});

test('its gait first doubles between slopes of 0.0150 and 0.0152', () => {
  const limps = [0.015, 0.0152].map((slope) => {
    const [a, b, c] = settledStates({ angle: 0.2365, rate: -0.2306 }, slope, 1500, 3);
    expect(c.angle).toBeCloseTo(a.angle, 6);
    return Math.abs(a.angle - b.angle) > 1e-4;
  });
  expect(limps).toEqual([false, true]);
});

test('a step keeps the stance leg’s energy until the heel strikes', () => {
  const slope = 0.012;
  const after = passiveStep(START, slope);
  const rateBefore = after.rate / Math.cos(2 * after.angle);
  expect(rateBefore ** 2 / 2 + Math.cos(-after.angle - slope)).toBeCloseTo(
    START.rate ** 2 / 2 + Math.cos(START.angle - slope),
    10,
  );
});

test.each([
  ['back', { angle: 0.2, rate: -0.1 }, 0.009],
  ['forward', { angle: 0.2, rate: -0.6 }, 0.009],
  ['from upright', { angle: 0, rate: 0 }, 0],
])('it gives null when it does not finish a step: %s', (_, state, slope) => {
  expect(passiveStep(state, slope)).toBeNull();
});

test('bad input is refused with its cause', () => {
  expect(() => passiveStep({ angle: NaN, rate: 0 }, 0)).toThrow('state.angle');
  expect(() => passiveStep(START, 9)).toThrow('slope');
  expect(() => passiveStep(null, 0)).toThrow('state');
});
