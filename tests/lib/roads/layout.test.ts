import { describe, expect, test } from 'vitest';
import { anchor, HIGH_STREET, SOUTH_ROAD, TOWN, withClosed } from '../../../src/components/roads/world/networks.ts';
import { InputError } from '../../../src/lib/index.ts';
import { createRandom, randomBelow } from '../../../src/lib/random/index.ts';
import { connectionPoints, findRoute, laneGraph, roadShapes } from '../../../src/lib/roads/index.ts';
import { furthestFrom, tracePath } from '../../support/curves.ts';

const lanes = (...pairs) => pairs.map(([lanesIn, out]) => ({ in: lanesIn, out }));
const junction = (...pairs) => ({ ...anchor(0, pairs.length === 4 ? 'crossing' : 'tee', 0, 0), arms: lanes(...pairs) });
const alone = (one) => ({ anchors: [one], roads: [] });
const lengthOf = (path) =>
  tracePath(path, 1e-5).reduce((sum, p, i, all) => sum + (i && Math.hypot(p.x - all[i - 1].x, p.y - all[i - 1].y)), 0);
const countKinds = ({ markings }) =>
  Object.fromEntries([...Map.groupBy(markings, ({ kind }) => kind)].map(([kind, all]) => [kind, all.length]));
const pair = (from, to, far = anchor(1, 'stop', 120, 30, 180), more = {}) => ({
  anchors: [
    { ...anchor(0, 'stop', 0, 0), arms: lanes(from) },
    { ...far, arms: lanes(to) },
  ],
  roads: [{ id: 0, from: { anchor: 0, arm: 0 }, to: { anchor: 1, arm: 0 }, ...more }],
});

function isInside({ x, y }, polygon) {
  const crossings = polygon.filter((a, i) => {
    const b = polygon[(i + 1) % polygon.length];
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) * (b.x - a.x)) / (b.y - a.y);
  });
  return crossings.length % 2 === 1;
}

describe('a junction', () => {
  test('sets each connection point back by the nearer halves of its neighbours, and no more', () => {
    const points = connectionPoints(junction([1, 1], [3, 1], [1, 1], [1, 2]));
    // East clears the three lanes in from the south. West clears one lane on each side.
    expect(points.map(({ x, y }) => [Math.round(x * 2) / 2 + 0, Math.round(y * 2) / 2 + 0])).toEqual([
      [22.5, 0],
      [0, 15.5],
      [-15.5, 0],
      [0, -15.5],
    ]);
    expect(points[1]).toMatchObject({ heading: Math.PI / 2, in: 3, out: 1 });
  });

  test('gives spare lanes to the turns, and paints them so', () => {
    const network = alone(junction([3, 1], [1, 1], [1, 1], [1, 1]));
    const turns = laneGraph(network).filter(({ kind, from }) => kind === 'turn' && from.startsWith('0.0.'));
    expect(turns.map(({ from, to }) => `${from[6]} to arm ${to[2]}`)).toEqual([
      '0 to arm 1',
      '1 to arm 2',
      '2 to arm 3',
    ]);
    expect(countKinds(roadShapes(network).anchors[0])).toEqual({
      edge: 4,
      centre: 8,
      'turn-lane': 2,
      stop: 4,
      arrow: 6,
    });
  });

  test('of any lanes keeps its turns on the asphalt, and leaves no lane or exit unserved', () => {
    const random = createRandom(1);
    for (let trial = 0; trial < 60; trial++) {
      const pairs = Array.from({ length: 3 + (trial % 2) }, () => [0, 0].map(() => 1 + randomBelow(random, 4)));
      const network = alone({ ...junction(...pairs), heading: 7 * random() });
      const outline = tracePath(roadShapes(network).anchors[0].outline, 0.05, 2);
      const turns = laneGraph(network).filter(({ kind }) => kind === 'turn');
      expect(new Set(turns.map(({ from }) => from)).size).toBe(pairs.reduce((sum, [count]) => sum + count, 0));
      expect(new Set(turns.map(({ from, to }) => from[2] + to[2])).size).toBe(pairs.length * (pairs.length - 1));
      const points = turns.flatMap(({ path }) => tracePath(path, 1, 2));
      expect(
        points.every((point) => isInside(point, outline) && furthestFrom([point], outline) > 1),
        String(pairs),
      ).toBe(true);
    }
  });
});

describe('a road', () => {
  test('has its paint at whole lanes from the centre', () => {
    const [road] = roadShapes(pair([2, 3], [3, 2])).roads;
    const centre = tracePath(road.centre, 0.001);
    const offsets = road.markings.map(({ kind, path }) => {
      const gaps = tracePath(path, 1, 2).map((point) => furthestFrom([point], centre));
      expect(Math.max(...gaps) - Math.min(...gaps)).toBeLessThan(0.04);
      return `${kind} ${gaps[0].toFixed(1)}`;
    });
    expect(offsets.sort()).toEqual([
      'centre 0.2',
      'centre 0.2',
      'divider 3.5',
      'divider 3.5',
      'divider 7.0',
      'edge 10.5',
      'edge 7.0',
    ]);
  });

  test('tapers between lane counts, with a way from every lane to every lane', () => {
    const network = pair([1, 3], [2, 1], undefined, { via: [{ x: 60, y: 5 }] });
    const [road] = roadShapes(network).roads;
    const centre = tracePath(road.centre, 0.001);
    expect(furthestFrom([{ x: 60, y: 5 }], centre)).toBeCloseTo(0);
    const widths = tracePath(road.markings[0].path, 1, 2).map((point) => furthestFrom([point], centre));
    expect([widths[0], widths.at(-1)].map((width) => width.toFixed(2))).toEqual(['10.50', '7.00']);
    expect(widths.every((width, i) => i === 0 || width < widths[i - 1] + 0.04)).toBe(true);
    expect(laneGraph(network).filter(({ from, to }) => from.endsWith('zone') && to.endsWith('zone'))).toHaveLength(6);
  });

  test('that is one-way has no yellow line and no way back', () => {
    const network = pair([0, 2], [2, 0]);
    expect(countKinds(roadShapes(network).roads[0])).toEqual({ edge: 2, divider: 1 });
    expect(() => findRoute(laneGraph(network), 1, 0)).toThrow('from must be the id of a stop with a lane out');
  });

  test('is flagged, and closed, once its inner lanes are wider than its bend', () => {
    // A right turn through a quarter circle of radius 9 m.
    const bend = (count) => pair([1, count], [count, 1], anchor(1, 'stop', 20, 20, -90));
    expect([2, 3].map((count) => roadShapes(bend(count)).roads[0].tight !== null)).toEqual([false, true]);
    expect([2, 3].map((count) => findRoute(laneGraph(bend(count)), 0, 1) === null)).toEqual([false, true]);
    expect(roadShapes(pair([4, 1], [1, 4], anchor(1, 'stop', 20, 20, -90))).roads[0].tight).toBeNull();
    expect(roadShapes(pair([1, 1], [1, 1], anchor(1, 'stop', 22, 0, 180))).roads[0].tight).not.toBeNull();
  });
});

describe('a route', () => {
  test.each([[[]], [[HIGH_STREET]], [[HIGH_STREET, SOUTH_ROAD]]])(
    'is as quick as relaxing every link finds, with %j closed',
    (closed) => {
      const links = laneGraph(withClosed(TOWN, closed));
      const costs = links.map((link) =>
        link.closed ? Infinity : lengthOf(link.path) / link.speed + Number(link.kind === 'change'),
      );
      for (const from of [0, 1, 2, 3, 4]) {
        const best = new Map(links.filter(({ origin }) => origin === from).map((link) => [link.from, 0]));
        const at = (node) => best.get(node) ?? Infinity;
        for (let round = 0; round < 40; round++)
          for (const [i, link] of links.entries()) best.set(link.to, Math.min(at(link.to), at(link.from) + costs[i]));
        for (const to of [0, 1, 2, 3, 4]) {
          const expected = Math.min(
            ...links.filter(({ destination }) => destination === to).map((link) => at(link.to)),
          );
          const route = findRoute(links, from, to);
          expect(route?.seconds ?? Infinity).toBeCloseTo(expected, 2);
          expect(
            (route?.links ?? []).every((link, i, all) => i === 0 || links[all[i - 1]].to === links[link].from),
          ).toBe(true);
        }
      }
    },
  );
});

test.each([
  [null, 'network must be an object'],
  [alone({ ...anchor(0, 'tee', 0, 0), x: NaN }), 'network.anchors[0].x'],
  [alone({ ...anchor(0, 'tee', 0, 0), kind: 'crossing' }), 'arms must be an array of 4'],
  [alone(junction([0, 0], [1, 1], [1, 1])), 'arms[0] must have at least one lane'],
  [alone(junction([5, 0], [1, 1], [1, 1])), 'arms[0].in must be a whole number from 0 to 4'],
  [{ ...TOWN, anchors: [...TOWN.anchors, TOWN.anchors[0]] }, 'anchors[9].id must be unlike any other'],
  [{ ...TOWN, anchors: TOWN.anchors.slice(1) }, 'must be the id of an anchor, but it is 0'],
  [{ ...TOWN, roads: [...TOWN.roads, { ...TOWN.roads[0], id: 99 }] }, 'already has a road'],
  [pair([1, 1], [0, 1]), 'nowhere to go'],
  [pair([1, 1], [1, 1], undefined, { via: [{ x: 1e5, y: 1e5 }] }), 'the limit is 200 km'],
  [{ anchors: new Array(501), roads: [] }, 'the limit is 500'],
])('bad network %# is refused by name', (network, message) => {
  expect(() => laneGraph(network)).toThrow(InputError);
  expect(() => roadShapes(network)).toThrow(message);
});
