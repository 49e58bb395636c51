import { describe, expect, test } from 'vitest';
import { airport, GATE_SECONDS, PLANE, RUNWAY_Y } from '../../../src/components/roads/world/airport.ts';
import { LOOP } from '../../../src/components/roads/world/loop.ts';
import { anchor, CROSSROADS, HIGH_STREET, TOWN, withClosed } from '../../../src/components/roads/world/networks.ts';
import { InputError } from '../../../src/lib/index.ts';
import { createRandom, randomBelow } from '../../../src/lib/random/index.ts';
import { createRouter, createTraffic, findRoute, laneGraph } from '../../../src/lib/roads/index.ts';
import { layTrack, poseIn } from '../../../src/lib/roads/internal.ts';
import { bodiesOverlap, CAR, watch } from '../../support/traffic.ts';

const townLinks = laneGraph(TOWN);
const town = createTraffic(townLinks);
const busyTown = town.step(town.start({ seed: 1, demand: 60 }), 60);

test('wherever two bodies can overlap, their cells are known to conflict', () => {
  const { cells } = layTrack(laneGraph({ anchors: [anchor(0, 'crossing', 0, 0, 20, [2, 1, 3, 1])], roads: [] }));
  const random = createRandom(1);
  const poses = cells.map((cell) => poseIn(cell, cell.length * Math.round(random())));
  const touching = poses.flatMap((a, i) => poses.flatMap((b, j) => (bodiesOverlap(a, b) ? [[i, j]] : [])));
  expect(touching.length).toBeGreaterThan(10 * cells.length);
  expect(touching.filter(([i, j]) => !cells[i].conflicts.includes(j))).toEqual([]);
});

describe('on a loop', () => {
  const loop = createTraffic(LOOP);

  test('a lone car keeps the limit through the bends', () => {
    let state = loop.step(loop.start({ roamers: 1 }), 10);
    for (let tick = 0; tick < 300; tick++) {
      const [[a], [b]] = [loop.poses(state), loop.poses((state = loop.step(state, 0.1)))];
      expect(Math.hypot(a.x - b.x, a.y - b.y)).toBeCloseTo(0.1 * state.vehicles[0].speed, 2);
      expect(state.vehicles[0].speed).toBeGreaterThan(7);
    }
  });

  test('all brake gently for a halted car, and go on when it does', () => {
    const halt = (state, halted) => ({
      ...state,
      vehicles: state.vehicles.map((one) => ({ ...one, halted: halted && one.id === 0 })),
    });
    const { state, overlaps, hardestBraking } = watch(loop, halt(loop.step(loop.start({ roamers: 12 }), 10), true), 50);
    expect([overlaps, state.towed, state.vehicles.filter(({ speed }) => speed < 0.01).length]).toEqual([0, 0, 12]);
    expect(hardestBraking).toBeLessThanOrEqual(CAR.braking + 1e-6);
    expect(loop.step(halt(state, false), 40).vehicles.every(({ speed }) => speed > 1)).toBe(true);
  });
});

describe('with reservations', () => {
  test('a busy town has no overlap, deadlock or hard braking, and loses no vehicle', () => {
    const { state, overlaps, longestStand, hardestBraking } = watch(town, busyTown, 120);
    expect([overlaps, state.towed, state.arrived + state.vehicles.length]).toEqual([0, 0, state.departed]);
    expect(state.arrived).toBeGreaterThan(100);
    expect(longestStand).toBeLessThan(60);
    expect(hardestBraking).toBeLessThanOrEqual(CAR.braking + 1e-6);
  });

  test('a side road gets its turn when the road that it joins is full', () => {
    const traffic = createTraffic(laneGraph(withClosed(TOWN, [HIGH_STREET])));
    let [state, longest] = [traffic.start({ seed: 1, demand: 120 }), 0];
    for (let second = 0; second < 240; second += 2) {
      state = traffic.step(state, 2);
      longest = Math.max(longest, ...state.vehicles.map(({ stood }) => stood));
    }
    expect(state.turnedAway).toBeGreaterThan(0);
    expect(longest).toBeLessThan(20);
  });

  test('a crossroads passes more than twice as many as by reacting, on the same demand', () => {
    const [reserving, reacting] = ['reserve', 'react'].map((rule) => {
      const traffic = createTraffic(laneGraph(CROSSROADS), { rule });
      return watch(traffic, traffic.start({ demand: 50 }), 200);
    });
    const asked = ({ state }) => state.departed + state.waiting.length + state.turnedAway;
    expect([reserving.overlaps, reacting.overlaps, reserving.state.towed, asked(reserving)]).toEqual([
      0,
      0,
      0,
      asked(reacting),
    ]);
    expect(reacting.state.towed).toBeGreaterThan(0);
    expect(reserving.state.arrived).toBeGreaterThan(2 * reacting.state.arrived);
  });

  test('a runway holds one plane, which never slows in the air, and each stands at a gate', () => {
    const traffic = createTraffic(airport(4), { vehicle: PLANE });
    let state = traffic.start({ demand: 4 });
    const parked = new Set();
    for (let second = 0; second < 900; second++) {
      const poses = traffic.poses((state = traffic.step(state, 1)));
      expect(poses.filter(({ y }) => Math.abs(y - RUNWAY_Y) < 20).length).toBeLessThanOrEqual(1);
      for (const [i, { id, speed, stood }] of state.vehicles.entries()) {
        if (poses[i].x < 0) expect(speed).toBe(40);
        if (stood > GATE_SECONDS - 2) parked.add(id);
      }
    }
    expect(state.arrived).toBeGreaterThan(10);
    expect(parked.size).toBeGreaterThanOrEqual(state.arrived);
  });
});

describe('a state', () => {
  test('is left as it was, and a JSON copy of it runs on to the same result', () => {
    const text = JSON.stringify(busyTown);
    expect(JSON.stringify(createTraffic(townLinks).step(JSON.parse(text), 20))).toBe(
      JSON.stringify(town.step(busyTown, 20)),
    );
    town.adopt(busyTown, townLinks);
    expect(JSON.stringify(busyTown)).toBe(text);
  });

  test('follows its seed, at the demand that was asked for', () => {
    const traffic = createTraffic(laneGraph({ anchors: TOWN.anchors.slice(0, 2), roads: [] }));
    const counts = [1, 2].map((seed) => traffic.step(traffic.start({ seed, demand: 30 }), 3600).turnedAway);
    expect(counts[0]).not.toBe(counts[1]);
    for (const count of counts) expect(Math.abs(count - 1800)).toBeLessThan(4 * Math.sqrt(1800));
  });
});

describe('after an edit', () => {
  test('closing a road moves nobody, and the road then empties', () => {
    const links = laneGraph(withClosed(TOWN, [HIGH_STREET]));
    const traffic = createTraffic(links);
    const adopted = traffic.adopt(busyTown, townLinks);
    const before = town.poses(busyTown);
    for (const [i, { x, y }] of traffic.poses(adopted).entries())
      expect(Math.hypot(x - before[i].x, y - before[i].y)).toBeLessThan(1e-6);
    const { state, overlaps } = watch(traffic, { ...adopted, demand: 30 }, 60);
    const { cells } = layTrack(links);
    expect([overlaps, state.towed]).toEqual([0, 0]);
    expect(state.vehicles.filter(({ route, step }) => links[cells[route[step]].link].closed)).toEqual([]);
  });

  test('no bodies overlap and every vehicle is accounted for, whatever was moved or demolished', () => {
    const random = createRandom(2);
    let [links, state] = [townLinks, busyTown];
    for (let edit = 0; edit < 14; edit++) {
      const [moved, gone] = [randomBelow(random, 9), randomBelow(random, 12)];
      const shift = (one) => ({ ...one, x: 240 * random(), y: 150 * random(), heading: 7 * random() });
      const next = laneGraph({
        anchors: TOWN.anchors.map((one) => (one.id === moved ? shift(one) : one)),
        roads: TOWN.roads.filter(({ id }) => id !== gone),
      });
      const traffic = createTraffic(next, {});
      const seen = watch(traffic, traffic.adopt(state, links), 8);
      [links, state] = [next, seen.state];
      expect([seen.overlaps, state.arrived + state.towed + state.vehicles.length]).toEqual([0, state.departed]);
    }
    expect(createTraffic(links).step({ ...state, demand: 0 }, 900).vehicles).toEqual([]);
  });
});

test.each([
  [() => createTraffic(townLinks, { rule: 'hope' }), 'options.rule must be one of'],
  [() => createTraffic(townLinks, { vehicle: { length: 0 } }), 'options.vehicle.length'],
  [() => createTraffic([{ ...LOOP[0], speed: NaN }]), 'links[0].speed'],
  [() => createTraffic([{ ...LOOP[0], path: LOOP[0].path.slice(1) }]), 'since they share a node'],
  [
    () =>
      createTraffic([
        {
          ...LOOP[0],
          to: 'far',
          path: [
            [
              { x: 0, y: 0 },
              { x: 1e9, y: 0 },
            ],
          ],
        },
      ]),
    'too long in all',
  ],
  [() => town.start({ demand: -1 }), 'options.demand'],
  [() => town.step(busyTown, -1), 'dt must be a number from 0 up'],
  [() => town.step({ ...busyTown, version: 2 }, 1), 'state.version'],
  [
    () => town.step({ ...busyTown, vehicles: [{ ...busyTown.vehicles[0], route: [-1] }] }, 1),
    'state.vehicles[0].route',
  ],
  [() => createTraffic(LOOP).step(busyTown, 1), 'pass it through adopt'],
])('bad input %# is refused by name', (call, message) => {
  expect(call).toThrow(InputError);
  expect(call).toThrow(message);
});

test('worlds that share one traffic leave nothing behind for each other', () => {
  const alone = (seed) => {
    const own = createTraffic(townLinks);
    return own.step(own.start({ seed, demand: 80, roamers: 20 }), 40);
  };
  for (const seed of [1, 2, 3]) {
    town.step(busyTown, seed);
    const state = town.step(town.start({ seed, demand: 80, roamers: 20 }), 40);
    expect(state).toEqual(alone(seed));
    expect(town.step(state, 0)).toEqual(state);
  }
});

test('a router gives each route that findRoute does, whatever becomes of its links', () => {
  const links = structuredClone(townLinks);
  const router = createRouter(links);
  for (const link of links) link.closed = true;
  const stops = TOWN.anchors.filter(({ kind }) => kind === 'stop').map(({ id }) => id);
  expect(stops.length).toBeGreaterThan(2);
  for (const from of stops)
    for (const to of stops) expect(router.find(from, to)).toEqual(findRoute(townLinks, from, to));
});
