import { expect, test } from 'vitest';
import { bestTurn, burn, faces, ship, slides, steer, tug, vertices } from '../../src/examples/thrusters.ts';

test('the request is met by the two rear engines', () => {
  expect(burn.achieved).toEqual([0, 2, 1]);
  // 3(a + b) = 2 and 2.1(b − a) = 1.
  expect(burn.throttles).toEqual([2 / 21, 4 / 7, 0, 0].map((throttle) => expect.closeTo(throttle, 12)));
});

test('the envelope is a rhombic dodecahedron, and both front thrusters hold one engine still', () => {
  expect([vertices.length, faces.length]).toEqual([14, 12]);
  expect(bestTurn).toBeCloseTo(2 * 0.7, 12);
});

test('the autopilot docks', () => {
  expect(Math.hypot(ship.position.x - 20, ship.position.y - 5, ship.velocity.x, ship.velocity.y)).toBeLessThan(0.1);
});

test('the tug’s support adds to its mass', () => {
  expect(tug.mass).toBeCloseTo(1.1, 12);
});

test('the ship slides straight ahead at best on both rear engines', () => {
  expect(Math.max(...slides.map(({ y }) => y))).toBeCloseTo(6, 12);
});

test('at rest on its dock, the lander is told to give its weight', () => {
  const craft = { ...ship, position: { x: 20, y: 5 }, velocity: { x: 0, y: 0 }, angle: 0, spin: 0 };
  expect(steer(craft)).toEqual([0, 1.2 * 1.6, 0].map((part) => expect.closeTo(part, 9)));
});
