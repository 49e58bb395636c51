// What the prose says that its figures show.
import { expect, test } from 'vitest';
import { drive as driveAllocator } from '../../src/components/thrusters/cells/allocate.driver.ts';
import * as allocatorCell from '../../src/components/thrusters/cells/allocate.cell.ts';
import { drive as driveDrag } from '../../src/components/thrusters/cells/drag.driver.ts';
import { tryDrag } from '../../src/components/thrusters/cells/drag.driver.ts';
import { fly, isUnderWay, startTrack } from '../../src/components/thrusters/flying/lane.ts';
import { bodyOf } from '../../src/components/thrusters/world/bodies.ts';
import { COURSE_FIELD, courseLane, flyLap, GATES } from '../../src/components/thrusters/world/course.ts';
import { DRAG_NAMES, DRAGS } from '../../src/components/thrusters/world/drags.ts';
import { ORDERS, runErrand } from '../../src/components/thrusters/world/errand.ts';
import { SHIP_IDS, SHIPS, TRAINER } from '../../src/components/thrusters/world/ships.ts';
import { plusTriple, clamp, dotTriple } from '../../src/lib/geometry/index.ts';
import { shipBody, wrenchOf } from '../../src/lib/thrusters/index.ts';
import { handlingOf } from '../../src/lib/thrusters/internal.ts';

const keysOf = (ship) => handlingOf(shipBody(ship)).keys;

test('the throttles offered by hand slide the ship left', () => {
  expect(wrenchOf(TRAINER.thrusters, [0.09, 0.24, 0, 1])).toEqual([-0.6, expect.closeTo(0, 1), expect.closeTo(0, 1)]);
});

test('going round the thrusters many times beats the cell’s starting code', () => {
  function allocate(columns, wanted) {
    const throttles = columns.map(() => 0);
    for (let turn = 0, missing = wanted; turn < 400; turn++) {
      const [index, column] = [turn % 4, columns[turn % 4]];
      const change = clamp(
        dotTriple(column, missing) / dotTriple(column, column),
        -throttles[index],
        1 - throttles[index],
      );
      throttles[index] = clamp(throttles[index] + change, 0, 1);
      missing = plusTriple(missing, column, -change);
    }
    return throttles;
  }
  const request = { forward: 1, torque: 1 };
  expect(driveAllocator(allocatorCell, request).meanMiss).toBeGreaterThan(0.3);
  expect(driveAllocator({ allocate }, request).meanMiss).toBeLessThan(0.01);
  expect(() => driveAllocator({ allocate: () => [0, 0, -1, 0] }, request)).toThrow('from 0 to 1');
});

test('an engine moved out strengthens A and weakens W', () => {
  const [before, after] = [
    TRAINER,
    { ...TRAINER, thrusters: TRAINER.thrusters.with(1, { x: 1.3, y: -0.9, fx: 0, fy: 3 }) },
  ].map(keysOf);
  expect([after[2][1] > before[2][1], after[1][1] < before[1][1]]).toEqual([true, true]);
});

test('friction and syrup stop sooner than linear drag, with no less top speed', () => {
  const [mixed, linear] = [(speed) => 1 + 0.6 * speed, (speed) => 0.8 * speed].map((drag) =>
    driveDrag({ drag }, { thrust: 8 }),
  );
  expect(mixed.fastest).toBeGreaterThan(linear.fastest);
  expect(mixed.stop.time).toBeLessThan(linear.stop.time);
});

test('every ship finishes every errand, red by turning its back and blue without turning', () => {
  const point = { x: 10, y: 2 };
  for (const ship of SHIP_IDS)
    for (const order of ORDERS) expect(runErrand({ ship, order, point }).done, `${ship} ${order}`).toBe(true);
  const headings = (ship) => runErrand({ ship, order: 'goto', point }).states.map(({ angle }) => -Math.sin(angle));
  expect(Math.min(...headings('red'))).toBeLessThan(-0.8);
  expect(Math.min(...headings('blue'))).toBeGreaterThan(0.9);
});

test.each(SHIP_IDS)('the autopilot’s laps in the %s ship end, and their trails are whole', (ship) => {
  for (const drag of DRAG_NAMES) {
    const { gatesPassed, states } = flyLap({ ship, drag });
    expect(gatesPassed, drag).toBe(GATES.length);
    expect(states[0].position).toEqual(courseLane({ ship, drag }).from);
  }
});

test('a lap’s clock runs while the ship rests, and stops at the last ring', () => {
  const lane = courseLane({ ship: 'blue', drag: 'linear' });
  const resting = fly(lane, COURSE_FIELD, startTrack(lane), {}, 2);
  expect([resting.time, isUnderWay(lane, resting)]).toEqual([2, true]);
  expect(isUnderWay(lane, { ...resting, gatesPassed: GATES.length })).toBe(false);
});

test('facing the first target takes more than a quarter turn, and never swings back', () => {
  const angles = runErrand({ ship: 'red', order: 'face', point: { x: 10, y: 2 } }).states.map(({ angle }) => angle);
  expect(Math.abs(angles.at(-1) - angles[0])).toBeGreaterThan(Math.PI / 2);
  expect([angles.toSorted((a, b) => a - b), angles.toSorted((a, b) => b - a)]).toContainEqual(angles);
});

test('the drag law that the text offers beats linear drag, whose top speed is the exact one', () => {
  const [linear, offered] = [tryDrag(DRAGS.linear.drag, 8), tryDrag((speed) => 1 + 0.6 * speed, 8)];
  expect(linear.fastest).toBeCloseTo((8 / 0.8) * (1 - Math.exp(-0.8 * 3)), 1);
  expect(offered.fastest).toBeGreaterThan(linear.fastest);
  expect(offered.stop.time).toBeLessThan(linear.stop.time);
});

test('blue flies straight on one main engine, and a lost side thruster costs only a turn and a slide', () => {
  const without = (index) =>
    keysOf({
      ...SHIPS.blue,
      thrusters: SHIPS.blue.thrusters.with(index, { ...SHIPS.blue.thrusters[index], broken: true }),
    });
  const whole = handlingOf(bodyOf('blue')).keys;
  expect(without(1)[1][1]).toBeCloseTo(whole[1][1] / 2, 9);
  expect(without(4)[1][1]).toBeCloseTo(whole[1][1], 9);
  expect(Math.min(...without(4)[2])).toBeLessThan(whole[2][0] - 1);
});

test.each(SHIP_IDS.filter((ship) => ship !== 'purple'))(
  'rounding does not change where %s flies, so engines agree',
  (ship) => {
    const [one, other] = [0, 1e-13].map(
      (hair) => runErrand({ ship, order: 'goto', point: { x: 10, y: 2 + hair } }).states.at(-1).position,
    );
    expect(other).toEqual({ x: expect.closeTo(one.x, 6), y: expect.closeTo(one.y, 6) });
  },
);

test('the purple ship is done only once its spin has run out', () => {
  const { states, done } = runErrand({ ship: 'purple', order: 'goto', point: { x: 10, y: 2 } });
  const spins = states.map(({ spin }) => Math.abs(spin));
  expect([done, Math.max(...spins) > 1, spins.at(-1) < 0.1]).toEqual([true, true, true]);
});
