// The posts' words about each ship, held against our plans for it.
import { expect, test } from 'vitest';
import { bodyOf } from '../../src/components/thrusters/world/bodies.ts';
import { SHIP_IDS, SHIPS, withPower } from '../../src/components/thrusters/world/ships.ts';
import { coveragesOf } from '../../src/components/thrusters/world/target.ts';
import { createAllocator } from '../../src/lib/thrusters/index.ts';
import { handlingOf } from '../../src/lib/thrusters/internal.ts';

function keysOf(id) {
  const [[Q, E], [S, W], [D, A]] = handlingOf(bodyOf(id)).keys;
  return { W, S, A, D, Q, E };
}
const reachOf = (id, direction) => createAllocator(bodyOf(id).thrusters).maximize(direction).reach;
const doubled = (id) =>
  Math.min(...coveragesOf({ ...SHIPS[id], thrusters: SHIPS[id].thrusters.map((thruster) => withPower(thruster, 2)) }));

test('yellow has four thrusters, is faster forward than back, and slides slowly', () => {
  const { W, S, Q, A } = keysOf('yellow');
  expect(SHIPS.yellow.thrusters).toHaveLength(4);
  expect([W > 2 * S, S > 3 * Q, A > 3]).toEqual([true, true, true]);
});

test('green turns far better while it goes forward', () => {
  expect(reachOf('green', [0, 1, 1.2]) * 1.2).toBeGreaterThan(3 * reachOf('green', [0, 0, 1]));
});

test('teal slides and turns the same way far better than opposite ways', () => {
  expect(reachOf('teal', [-1, 0, 1])).toBeGreaterThan(3 * reachOf('teal', [1, 0, 1]));
  expect(reachOf('teal', [1, 0, -1])).toBeCloseTo(reachOf('teal', [-1, 0, 1]), 9);
});

test('purple is teal with two thrusters broken, and goes forward only in a spin', () => {
  expect(SHIPS.purple.thrusters.filter(({ broken }) => broken)).toHaveLength(2);
  expect(SHIPS.purple.thrusters).toMatchObject(SHIPS.teal.thrusters);
  expect(keysOf('purple').W).toBe(0);
  expect(reachOf('purple', [0, 1, -0.3])).toBeGreaterThan(2);
});

test('blue has eight thrusters, and every key works', () => {
  expect(SHIPS.blue.thrusters).toHaveLength(8);
  expect(Math.min(...Object.values(keysOf('blue')))).toBeGreaterThan(1.5);
});

test('red is the fastest, the slowest to turn left, and has no reverse', () => {
  const red = keysOf('red');
  for (const id of SHIP_IDS.filter((other) => other !== 'red')) expect(red.W).toBeGreaterThan(1.8 * keysOf(id).W);
  for (const id of ['yellow', 'green', 'teal', 'blue']) expect(red.A).toBeLessThan(keysOf(id).A);
  expect(red.S).toBe(0);
});

test('more power mends yellow and blue, but not teal or red, and purple is hopeless', () => {
  expect(SHIP_IDS.filter((id) => doubled(id) > 0.9)).toEqual(['yellow', 'blue']);
  expect(doubled('purple')).toBeLessThan(0.2);
});
