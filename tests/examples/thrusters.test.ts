import { expect, test } from 'vitest';
import { burn } from '../../src/examples/thrusters.ts';

test('the example’s request is met by the two rear engines', () => {
  expect(burn.achieved).toEqual([0, 2, 1]);
  // 3(a + b) = 2 and 2.1(b − a) = 1.
  expect(burn.throttles).toEqual([2 / 21, 4 / 7, 0, 0].map((throttle) => expect.closeTo(throttle, 12)));
});
