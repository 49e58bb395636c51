// What the prose says that its figures show.
import { expect, test } from 'vitest';
import { CROWD, sweepCells, WIDTH } from '../../src/components/collisions/world/cell-costs.ts';
import { YARD } from '../../src/components/collisions/world/crowd.ts';
import { ASSIST, bumpOf, PIT, runThrough } from '../../src/components/collisions/world/corridor.ts';
import { CUP, DROPPED, FIRST_TILT, HALF, roll, STEEPEST } from '../../src/components/collisions/world/course.ts';
import { FLOOR, skim } from '../../src/components/collisions/world/dribble.ts';
import { DEPTH, huntOf, NEW_GAME, play } from '../../src/components/collisions/world/temple.ts';
import { clamp, distance } from '../../src/lib/geometry/index.ts';

test('the marble can be steered into the cup, and stops dead there on a level board', () => {
  let marble = DROPPED;
  for (const goal of [{ x: -3, y: 1.9 }, { x: -0.5, y: 1.8 }, { x: 0.3, y: -1.9 }, { x: 3, y: -1.9 }, CUP]) {
    for (let frame = 0; frame < 120; frame++) {
      const lean = (axis) =>
        clamp(0.3 * (goal[axis] - marble.position[axis]) - 0.25 * marble.velocity[axis], -STEEPEST, STEEPEST);
      marble = roll(marble, { x: lean('x'), y: lean('y') }, 0.05);
    }
  }
  marble = roll(marble, { x: 0, y: 0 }, 20);
  expect([distance(marble.position, CUP) < 0.3, marble.velocity]).toEqual([true, { x: 0, y: 0, z: 0 }]);
});

test('left alone, the marble comes to rest far from the cup', () => {
  let [marble, nearest] = [DROPPED, Infinity];
  for (let frame = 0; frame < 40 * 60; frame++) {
    marble = roll(marble, FIRST_TILT, 1 / 60);
    nearest = Math.min(nearest, distance(marble.position, CUP));
  }
  expect([nearest > 1, marble.velocity]).toEqual([true, { x: 0, y: 0, z: 0 }]);
});

test('no rocking throws the marble off the board', () => {
  let [marble, farthest] = [DROPPED, -Infinity];
  for (let frame = 0; frame < 900; frame++) {
    marble = roll(
      marble,
      { x: STEEPEST * (Math.sign(marble.velocity.x) || 1), y: STEEPEST * (Math.sign(marble.velocity.y) || 1) },
      0.05,
    );
    farthest = Math.max(farthest, Math.abs(marble.position.x) - HALF.x, Math.abs(marble.position.y) - HALF.y);
  }
  expect(farthest).toBeLessThan(0);
});

test('a ball that is bounced while leaving sticks to the floor', () => {
  expect([false, true].map((checks) => skim(4.5, checks).at(-1).y + 4.5 > FLOOR.a.y)).toEqual([true, false]);
});

test('the best cell is about two bodies wide', () => {
  // A body covers (1 + 1/c)² cells that are c bodies wide, and so meets any other in (c + 1)⁴ / (c² × area) of them.
  const [count, area] = [CROWD.boxes.length / 4, (YARD.width * YARD.height) / WIDTH ** 2];
  const expected = (c) => count * (1 + 1 / c) ** 2 + ((count * (count - 1)) / 2) * ((c + 1) ** 4 / (c * c * area));
  const costs = sweepCells().map(({ widths, entries, tests }) => ({ widths, work: entries + tests }));
  const [best] = costs.toSorted((a, b) => expected(a.widths) - expected(b.widths));
  expect(Math.round(best.widths)).toBe(2);

  // Counts of chance meetings stray by about their square root, and three times that is the usual bound.
  const [least, atTwo] = [Math.min(...costs.map(({ work }) => work)), costs.find(({ widths }) => widths === 2).work];
  expect(Math.abs(atTwo - expected(2))).toBeLessThan(3 * Math.sqrt(expected(2)));
  expect(atTwo - least).toBeLessThan(3 * Math.sqrt(expected(2)));
});

test('the assist makes the window for the jump several times as wide', () => {
  const clears = (at, jumpAssist) => runThrough(PIT, at, { jumpAssist }).at(-1).position.z === 0;
  const window = (jumpAssist) =>
    Array.from({ length: 32 }, (_, step) => 1.5 + step / 10).filter((at) => clears(at, jumpAssist)).length;
  expect(window(ASSIST)).toBeGreaterThanOrEqual(3 * window(0));
  expect([clears(4.1, 0), clears(3, 0), clears(3, ASSIST), clears(2, ASSIST)]).toEqual([true, false, true, false]);
});

test('a bump is reported just when the ceiling cuts the jump short', () => {
  const peak = (bodies) => Math.max(...bodies.map(({ position }) => position.z));
  const free = peak(runThrough([{ from: 0, to: 10, floor: 0 }], 4));
  for (const ceiling of [1.1, 1.5, 1.8, 2.2, 3]) {
    const bodies = runThrough([{ from: 0, to: 10, floor: 0, ceiling }], 4);
    expect(bumpOf(bodies, ceiling) !== undefined).toBe(peak(bodies) < free);
  }
});

function playOut(heading, jumpsAt, assist) {
  let game = NEW_GAME;
  for (let frame = 0; frame < 1200 && !game.news; frame++) {
    const { position } = game.hero;
    game = play(
      game,
      { heading: heading(position), jump: position.x > jumpsAt && position.x < jumpsAt + 0.1, assist, hunts: true },
      1 / 60,
    );
  }
  return game.news;
}

test('in the temple the guard catches an idler, and an early jump wins only with the assist', () => {
  const route = ({ y }) => (y > 1 ? { x: 0, y: -1 } : { x: 1, y: 0 });
  expect(huntOf(NEW_GAME).length).toBeGreaterThan(8);
  expect([playOut(() => ({ x: 0, y: 0 }), 99, true), playOut(route, 3, true), playOut(route, 3, false)]).toEqual([
    'caught',
    'won',
    'fell',
  ]);
});

/** Every state of a game in which the hero is put somewhere and left there. */
function idleAt(position, hunts) {
  const games = [{ ...NEW_GAME, hero: { ...NEW_GAME.hero, position } }];
  while (games.length < 1200 && !games.at(-1).news)
    games.push(play(games.at(-1), { heading: { x: 0, y: 0 }, jump: false, assist: true, hunts }, 1 / 60));
  return games;
}

test.each([
  ['the small pit', { x: 5.2, y: 7, z: 0 }],
  ['a corner of the small pit', { x: 5.15, y: 6.15, z: 0 }],
  ['the large pit', { x: 4, y: 3.8, z: 0 }],
  ['the building', { x: 3, y: 9.25, z: 0 }],
  ['a stair', { x: 2.2, y: 3.5, z: 0.25 }],
  ['the gallery', { x: 4.25, y: 1, z: 0.75 }],
])('the guard catches a robot that stands on the edge of %s', (_, position) => {
  expect(idleAt(position, true).at(-1).news).toBe('caught');
});

test('a fall ends at the bottom of the pit, and not under the building', () => {
  const games = idleAt({ x: 6, y: 7, z: 0 }, false);
  expect(games.at(-1).news).toBe('fell');
  expect(Math.min(...games.map(({ hero }) => hero.position.z))).toBeGreaterThanOrEqual(DEPTH);
});
