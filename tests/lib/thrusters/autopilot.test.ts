import { expect, test } from 'vitest';
import { createRandom } from '../../../src/lib/random/index.ts';
import { createFlight, envelope, sliceOf, wrenchOf } from '../../../src/lib/thrusters/index.ts';

const bodyOf = (rows) => ({ mass: 1, inertia: 0.5, thrusters: rows.map(([x, y, fx, fy]) => ({ x, y, fx, fy })) });
const mirrored = (rows) =>
  rows.flatMap(([x, y, fx, fy]) => [
    [x, y, fx, fy],
    [-x, y, -fx, fy],
  ]);
const TWIN = bodyOf(mirrored([[1, -1, 0, 2]]));
const TWIN_WITH_RETROS = bodyOf(
  mirrored([
    [1, -1, 0, 2],
    [1, 1, 0, -2],
  ]),
);
const point = { x: 20, y: 5 };
const gapOf = ({ position }, to = point) => Math.hypot(position.x - to.x, position.y - to.y);

/** Every other ship is mirrored. Its errand is sized to its engines, so that a feeble ship gets a short one. */
function randomErrand(seed) {
  const random = createRandom(seed);
  const within = (most) => most * (2 * random() - 1);
  const rows = Array.from({ length: 2 + Math.floor(random() * (seed % 2 ? 7 : 3)) }, () => {
    const [aim, power] = [within(Math.PI), 0.5 + 5 * random()];
    return [within(1.5), within(1.5), power * Math.cos(aim), power * Math.sin(aim)];
  });
  const body = bodyOf(seed % 2 ? rows : mirrored(rows));
  const push = Math.max(...sliceOf(envelope(body.thrusters), 2).map(({ x, y }) => Math.hypot(x, y)));
  const vector = (most) => ({ x: within(most * Math.min(1, push)), y: within(most * Math.min(1, push)) });
  return { body, start: { angle: within(3), spin: within(2), velocity: vector(2) }, to: vector(20), push };
}

/** Whether the ship spends ten seconds on end at the point, within an hour. Its berth's radius is 0.07. */
function comesToRest(flight, start, to, mayFire = false) {
  let [ship, rested] = [flight.start(start), 0];
  for (let second = 0; second < 3600 && rested < 10; second++) {
    ship = flight.step(ship, { type: 'goto', point: to }, 1);
    const isQuiet = mayFire || ship.throttles.every((throttle) => throttle < 1e-3);
    rested = gapOf(ship, to) < 0.1 && Math.abs(ship.spin) < 0.01 && isQuiet ? rested + 1 : 0;
  }
  return rested === 10;
}

const seedsFrom = (first, count) => Array.from({ length: count }, (_, index) => first + index);

test.each([0, 50, 100, 150, 200, 250])(
  'in empty space, 50 ships from seed %i rest if they can turn both ways',
  (first) => {
    for (const seed of seedsFrom(first, 50)) {
      const { body, start, to } = randomErrand(seed);
      const flight = createFlight(body);
      const ways = new Set(body.thrusters.map(({ x, y, fx, fy }) => Math.sign(x * fy - y * fx)));
      if (ways.size === 2)
        expect([flight.whyUnflyable(), comesToRest(flight, start, to)], `seed ${seed}`).toEqual([null, true]);
      else expect(flight.whyUnflyable()).toContain(`No thruster turns the ship ${ways.has(1) ? 'right' : 'left'}`);
    }
  },
);

const linear = (strength) => ({ law: 'linear', strength });
test.each([
  ['both drags', () => ({ drag: linear(0.8), turnDrag: linear(2.5) })],
  ['thin drag', () => ({ drag: linear(0.03) })],
  ['a car’s inertia', () => ({ inertia: 'ship', drag: linear(0.8) })],
  ['no inertia', () => ({ inertia: 'none', turnInertia: false })],
  ['gravity', (push) => ({ gravity: { x: 0, y: -push / 2 } })],
])('ships come to rest with %s', (name, modelFor) => {
  const flown = seedsFrom(1000, 30).filter((seed) => {
    const { body, start, to, push } = randomErrand(seed);
    const flight = createFlight(body, modelFor(push));
    if (flight.whyUnflyable()) return false;
    expect(comesToRest(flight, start, to, name === 'gravity'), `seed ${seed}`).toBe(true);
    return true;
  });
  expect(flown.length).toBeGreaterThan(20);
});

test.each([TWIN, TWIN_WITH_RETROS])('ship %# has shut every throttle a minute after it set out', (body) => {
  const flight = createFlight(body);
  const ship = flight.step(flight.start(), { type: 'goto', point }, 60);
  expect(ship.throttles).toEqual(body.thrusters.map(() => 0));
  expect(gapOf(ship)).toBeLessThan(0.1);
});

test('a ship that hovers gives just its weight', () => {
  const flight = createFlight(TWIN, { gravity: { x: 0, y: -1.6 } });
  const { throttles } = flight.step(flight.start(), { type: 'goto', point }, 60);
  expect(throttles).toEqual([expect.closeTo(0.4, 2), expect.closeTo(0.4, 2)]);
});

test.each([
  [bodyOf([]), {}, 'either way'],
  [
    bodyOf([
      [1, 0, 0, 1],
      [1, 0, 0, -1],
    ]),
    {},
    'without turning',
  ],
  [TWIN, { gravity: { x: 0, y: -4 } }, 'weight'],
  [TWIN, { drag: { law: 'constant', strength: 5 } }, 'friction'],
  [TWIN, { inertia: 'ship' }, 'velocity turns with it'],
  [TWIN, { turnDrag: linear(1) }, 'Every turn shoves'],
])('unflyable ship %# is reported with its cause', (body, model, cause) => {
  expect(createFlight(body, model).whyUnflyable()).toContain(cause);
});

test.each([30, 60, 144])('throttles alone park a ship in a game’s own physics at %i Hz', (rate) => {
  // At 30 Hz the twin lands too roughly to stay, and goes round again.
  for (const body of rate > 30 ? [TWIN, TWIN_WITH_RETROS] : [TWIN_WITH_RETROS]) {
    const flight = createFlight(body);
    const ship = flight.start();
    let farthest = 0;
    for (let frame = 0; frame < 40 * rate; frame++) {
      ship.throttles = flight.throttles(ship, { type: 'goto', point, within: 1 });
      const [fx, fy, torque] = wrenchOf(body.thrusters, ship.throttles);
      const [cos, sin] = [Math.cos(ship.angle), Math.sin(ship.angle)];
      ship.velocity.x += (cos * fx - sin * fy) / rate;
      ship.velocity.y += (sin * fx + cos * fy) / rate;
      ship.spin += torque / body.inertia / rate;
      ship.position.x += ship.velocity.x / rate;
      ship.position.y += ship.velocity.y / rate;
      ship.angle += ship.spin / rate;
      if (frame > 35 * rate) farthest = Math.max(farthest, gapOf(ship));
    }
    expect(farthest).toBeLessThan(1);
    expect(Math.abs(ship.spin)).toBeLessThan(0.01);
  }
});
