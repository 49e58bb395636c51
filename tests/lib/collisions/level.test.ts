import { expect, test } from 'vitest';
import { createLevel } from '../../../src/lib/collisions/index.ts';
import { createRandom } from '../../../src/lib/random/index.ts';

const strip = (from, to, floor, ceiling = undefined, [near, far] = [-5, 5]) => ({
  polygon: [
    { x: from, y: near },
    { x: to, y: near },
    { x: to, y: far },
    { x: from, y: far },
  ],
  floor,
  ceiling,
});
const bodyAt = (x, z = 0, y = 0) => ({
  position: { x, y, z },
  velocity: { x: 0, y: 0, z: 0 },
  radius: 0.3,
  height: 1,
  grounded: true,
});

function run(level, seconds, jumpAt = Infinity, move = { x: 4, y: 0 }) {
  const bodies = [bodyAt(0)];
  for (let frame = 0, jumped = false; frame < seconds * 60; frame++) {
    const jump = !jumped && bodies[frame].position.x >= jumpAt;
    jumped ||= jump;
    bodies.push(...level.step([bodies[frame]], [{ move, jump }], 1 / 60));
  }
  return bodies;
}

test('it walks up and down stairs without leaving them, and slides along a wall', () => {
  const level = createLevel([strip(-1, 9, 0), strip(1, 4, 0.3), strip(2, 3, 0.6), strip(6, 7, 0.31)]);
  const bodies = run(level, 3, Infinity, { x: 4, y: 1 });
  expect(bodies.every(({ grounded }) => grounded)).toBe(true);
  expect(Math.max(...bodies.map(({ position }) => position.z))).toBe(0.6);
  expect(bodies.at(-1).position).toEqual({ x: expect.closeTo(5.7, 6), y: expect.closeTo(3, 6), z: 0 });
});

test('a jump rises v²/2g, unless a ceiling is in the way, and a low one is a wall', () => {
  const top = (sectors) => Math.max(...run(createLevel(sectors), 1, 0).map(({ position }) => position.z));
  expect(top([strip(-1, 9, 0)])).toBeCloseTo(49 / 50, 2);
  expect(top([strip(-1, 9, 0, 1.4)])).toBeCloseTo(0.4, 1);
  expect(run(createLevel([strip(-1, 9, 0), strip(2, 3, 0, 0.9)]), 2).at(-1).position.x).toBeCloseTo(1.7, 6);
});

test('a ledge is where the whole circle leaves the floor, and a wall or a stair is none', () => {
  const ledge = (more, range = 5) =>
    createLevel([strip(-1, 2, 0), ...more]).ledgeAhead(bodyAt(0), { x: 2, y: 0 }, range);
  expect(ledge([])).toBeCloseTo(2.3, 5);
  expect(ledge([strip(2, 3, -0.25), strip(3, 4, -0.5)])).toBeCloseTo(4.3, 5);
  expect([ledge([], 2), ledge([strip(1, 2, 3)])]).toEqual([null, null]);
});

test('an early jump falls in the pit, but with the assist it waits and clears it', () => {
  const sectors = [strip(-1, 2, 0), strip(4.5, 20, 0)];
  const heightAfter = (jumpAssist, jumpAt) => run(createLevel(sectors, { jumpAssist }), 2, jumpAt).at(-1).position.z;
  expect(heightAfter(0, 1.2)).toBeLessThan(-5);
  expect([heightAfter(0, 2.2), heightAfter(1.5, 1.2)]).toEqual([0, 0]);
  expect(heightAfter(1.5, 0.3)).toBeLessThan(-5);
});

test('bodies push each other apart only where their heights overlap too', () => {
  const level = createLevel([strip(-9, 9, 0)], { gravity: 0 });
  const gapAfter = (z) => {
    const [a, b] = level.step(
      [bodyAt(0), { ...bodyAt(0.1, z), grounded: false }],
      Array(2).fill({ move: { x: 0, y: 0 } }),
      0.5,
    );
    return b.position.x - a.position.x;
  };
  expect([gapAfter(0.9), gapAfter(1.1)]).toEqual([expect.closeTo(0.6, 9), expect.closeTo(0.1, 9)]);
});

test('a jostling, jumping crowd never gets inside anything', () => {
  const random = createRandom(3);
  const blocks = Array.from({ length: 14 }, () => {
    const [x, y, floor] = [1.5 + 6 * random(), 8 * random() - 5, 0.9 * random()];
    return { x, y, floor, ceiling: random() < 0.4 ? floor + 0.7 + random() : Infinity };
  });
  const walls = [
    strip(-2, -1, 9),
    strip(9, 10, 9),
    strip(-2, 10, 9, undefined, [5, 6]),
    strip(-2, 10, 9, undefined, [-6, -5]),
  ];
  const level = createLevel([
    strip(-1, 9, 0),
    ...walls,
    ...blocks.map(({ x, y, floor, ceiling }) => strip(x, x + 1.5, floor, ceiling, [y, y + 1.5])),
  ]);
  let bodies = Array.from({ length: 10 }, (_, at) => bodyAt(0, 0, at * 0.8 - 4));
  let [intents, faults, farthest] = [[], 0, 0];
  for (let frame = 0; frame < 900; frame++) {
    if (frame % 15 === 0)
      intents = bodies.map(() => ({ move: { x: 20 * random() - 8, y: 16 * random() - 8 }, jump: random() < 0.3 }));
    bodies = level.step(bodies, intents, 1 / 60);
    for (const { x, y, z } of bodies.map(({ position }) => position)) {
      const isOver = (block) =>
        Math.hypot(Math.max(0, block.x - x, x - block.x - 1.5), Math.max(0, block.y - y, y - block.y - 1.5)) < 0.299;
      faults += Number(
        Math.abs(x - 4) > 4.701 ||
          Math.abs(y) > 4.701 ||
          z < 0 ||
          blocks.some((block) => isOver(block) && (z < block.floor - 1e-6 || z + 1 > block.ceiling + 1e-6)),
      );
      farthest = Math.max(farthest, x);
    }
  }
  expect([faults, farthest > 8]).toEqual([0, true]);
});

test.each([
  [() => createLevel([{ polygon: [], floor: 0 }]), 'sectors[0].polygon'],
  [() => createLevel([strip(0, 1, 2, 1)]), 'sectors[0].ceiling'],
  [() => createLevel([], { gravity: NaN }), 'rules.gravity'],
  [() => createLevel([]).step([bodyAt(0)], [], 0.1), 'intents'],
  [() => createLevel([]).ledgeAhead(bodyAt(0), { x: 1, y: 0 }, 1e9), 'range'],
])('bad input %# is refused with its cause', (call, message) => {
  expect(call).toThrow(message);
});
