import { expect, test } from 'vitest';
import { end, hip, joint, reached } from '../../src/examples/walking.ts';

test('the knee points to the right, and the figure covers the ground', () => {
  expect({ reached, end }).toEqual({ reached: true, end: { x: expect.closeTo(20, 9), y: expect.closeTo(10, 9) } });
  expect(joint.x).toBeGreaterThan(20);
  expect(hip.x).toBeGreaterThan(8);
  expect(Math.abs(hip.y - 0.3 * Math.sin(hip.x) - 0.95)).toBeLessThan(0.2);
});
