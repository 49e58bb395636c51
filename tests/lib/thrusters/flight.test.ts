import { expect, test } from 'vitest';
import { bodyOf } from '../../../src/components/thrusters/world/bodies.ts';
import { SHIP_IDS } from '../../../src/components/thrusters/world/ships.ts';
import { InputError } from '../../../src/lib/index.ts';
import { createFlight } from '../../../src/lib/thrusters/index.ts';

const rocket = { mass: 2, inertia: 1, thrusters: [{ x: 0, y: -1, fx: 0, fy: 6 }] };
const FORWARD = { type: 'acceleration', forward: 1 };
const COAST = { type: 'acceleration' };
const speedOf = ({ velocity }) => Math.hypot(velocity.x, velocity.y);
const near = (x, y, digits = 9) => ({ x: expect.closeTo(x, digits), y: expect.closeTo(y, digits) });

function flown(body, model, start, command, seconds) {
  const flight = createFlight(body, model);
  return flight.step(flight.start(start), command, seconds);
}

test('a steady push covers ½at², toward the nose', () => {
  expect(flown(rocket, {}, { angle: Math.PI / 2 }, FORWARD, 4)).toMatchObject({
    position: near(-24, 0),
    velocity: near(-12, 0),
  });
});

test('a thruster on the right turns the ship to its left', () => {
  const body = { ...rocket, thrusters: [{ x: 0.5, y: 0, fx: 0, fy: 6 }] };
  expect(flown(body, {}, {}, { type: 'throttles', throttles: [1] }, 1).angle).toBeCloseTo(1.5, 9);
});

test.each([
  ['constant', 10 * 3 - (0.5 * 9) / 2],
  ['linear', (10 / 0.5) * (1 - Math.exp(-1.5))],
  ['quadratic', Math.log(1 + 0.5 * 10 * 3) / 0.5],
])('a ship coasts as far under %s drag as calculus says', (law, distance) => {
  expect(flown(rocket, { drag: { law, strength: 0.5 } }, { velocity: { x: 10, y: 0 } }, COAST, 3).position).toEqual(
    near(distance, 0, 3),
  );
});

test('drag never reverses a ship, and a function can stand for a law', () => {
  const start = { velocity: { x: 1, y: 0 }, spin: -1 };
  const drag = { law: 'constant', strength: 1e6 };
  expect(flown(rocket, { drag, turnDrag: drag }, start, COAST, 1)).toMatchObject({
    velocity: near(0, 0),
    spin: expect.closeTo(0),
  });
  expect(speedOf(flown(rocket, { drag: (speed) => speed }, start, COAST, 1))).toBeCloseTo(1 / Math.E, 2);
});

test('inertia stays with the world, turns with the ship, or is gone', () => {
  const start = { velocity: { x: 0, y: 2 }, spin: Math.PI / 2 };
  const after = (inertia) => flown(rocket, { inertia }, start, COAST, 1).velocity;
  expect([after('world'), after('ship'), after('none')]).toEqual([near(0, 2), near(-2, 0), near(0, 0)]);
  expect(flown(rocket, { turnInertia: false }, start, COAST, 1)).toMatchObject({ angle: 0, velocity: near(0, 2) });
});

test.each([
  { type: 'acceleration', forward: 1, turn: 0.5 },
  { type: 'velocity', right: -1, turn: 1 },
  { type: 'goto', point: { x: 9, y: 2 } },
])('%j gives the same path at any frame rate', (command) => {
  const flight = createFlight(bodyOf('teal'), { drag: { law: 'quadratic', strength: 0.2 } });
  const [whole, ...rest] = [1, 7, 30, 144, 1000].map((rate) => {
    let state = flight.start();
    for (let frame = 0; frame < 2 * rate; frame++) state = flight.step(state, command, 1 / rate);
    return { ...state, spareTime: 0 };
  });
  for (const state of rest) expect(state).toEqual(whole);
});

test('a velocity key levels off, and the ship stops when it is let go', () => {
  const flight = createFlight(bodyOf('blue'), { responseTime: 2 });
  const cruising = flight.step(flight.start(), { type: 'velocity', forward: 1 }, 6);
  expect(speedOf(cruising)).toBeCloseTo((2 * 4) / bodyOf('blue').mass, 3);
  expect(speedOf(flight.step(cruising, { type: 'velocity' }, 6))).toBeLessThan(1e-3);
});

test('an impossible key does nothing, unless the ship is told to try', () => {
  expect(speedOf(flown(bodyOf('purple'), {}, {}, FORWARD, 1))).toBe(0);
  const tried = flown(bodyOf('purple'), { impossibleKeys: 'try' }, {}, FORWARD, 1);
  expect(Math.min(speedOf(tried), Math.abs(tried.spin))).toBeGreaterThan(1);
});

test('after a long pause it flies for a minute, and drops the rest', () => {
  expect(flown(rocket, {}, {}, FORWARD, 1e9)).toEqual(flown(rocket, {}, {}, FORWARD, 60));
});

test('a ship falls ½gt², and a pull toward a planet keeps it in orbit', () => {
  expect(flown(rocket, { gravity: { x: 0, y: -9.8 } }, {}, COAST, 2).position).toEqual(near(0, -19.6));
  const gravity = ({ x, y }) => ({ x: (-100 * x) / Math.hypot(x, y) ** 3, y: (-100 * y) / Math.hypot(x, y) ** 3 });
  const start = { position: { x: 4, y: 0 }, velocity: { x: 0, y: 5 } };
  const { position } = flown(rocket, { gravity }, start, COAST, 60);
  expect(position).toEqual(near(4 * Math.cos(75), 4 * Math.sin(75), 1));
  expect(Math.hypot(position.x, position.y)).toBeCloseTo(4, 3);
});

const TUMBLING = { velocity: { x: 3, y: -2 }, angle: 2, spin: -1.5 };
const point = { x: -12, y: 7 };
const missOf = ({ position }) => Math.hypot(position.x - point.x, position.y - point.y);

test.each(SHIP_IDS)('the autopilot brakes, aims and parks the %s ship', (id) => {
  const obey = (command, start = TUMBLING) => flown(bodyOf(id), {}, start, command, 45);
  expect(speedOf(obey({ type: 'brake' }))).toBeLessThan(0.1);
  const { angle, position } = obey({ type: 'face', point }, { angle: -2, spin: 1 });
  const bearing = Math.atan2(point.y - position.y, point.x - position.x);
  expect(Math.cos(angle + Math.PI / 2 - bearing)).toBeGreaterThan(0.999);
  expect(missOf(obey({ type: 'goto', point }))).toBeLessThan(0.3);
});

test.each([[[]], [rocket.thrusters]])('a ship that cannot steer stays finite on autopilot', (thrusters) => {
  for (const type of ['brake', 'face', 'goto', 'velocity']) {
    const { position, angle } = flown({ ...rocket, thrusters }, {}, TUMBLING, { type, point, forward: 1 }, 2);
    expect(Number.isFinite(position.x + position.y + angle)).toBe(true);
  }
});

test.each([
  [{ ...rocket, mass: 0 }, {}, COAST, 1, 'body.mass'],
  [rocket, { inertia: 'car' }, COAST, 1, 'model.inertia'],
  [rocket, { drag: { law: 'linear', strength: -1 } }, COAST, 1, 'model.drag.strength'],
  [rocket, { drag: () => NaN }, FORWARD, 1, 'drag function'],
  [rocket, {}, { type: 'warp' }, 1, 'command.type'],
  [rocket, {}, { type: 'goto' }, 1, 'command.point'],
  [rocket, {}, { type: 'velocity', turn: 2 }, 1, 'command.turn'],
  [rocket, {}, COAST, -1, 'dt must be a number from 0 up, but it is -1'],
  [rocket, { gravity: 9.8 }, COAST, 1, 'model.gravity must be an object, but it is 9.8'],
  [rocket, { gravity: () => ({ x: 0 }) }, COAST, 1, 'The result of model.gravity.y'],
  [rocket, {}, { type: 'goto', point, within: 0 }, 1, 'command.within'],
])('bad input %# is refused with its cause', (body, model, command, dt, message) => {
  expect(() => flown(body, model, {}, command, dt)).toThrow(InputError);
  expect(() => flown(body, model, {}, command, dt)).toThrow(message);
});
