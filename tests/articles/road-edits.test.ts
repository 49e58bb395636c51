import { expect, test } from 'vitest';
import {
  addAnchor,
  demolishAnchor,
  easiestJoin,
  fitEditor,
  freePorts,
  join,
  MOST_ANCHORS,
  moveAnchor,
  setLanes,
} from '../../src/components/roads/editor/edits.ts';
import { anchor, TOWN, townWith } from '../../src/components/roads/world/networks.ts';
import { found, runOn, split } from '../../src/components/roads/world/split.ts';

const WORKS = { eastRoad: false, wideCrossing: false, highStreetClosed: false };

test('Join finds the two arms that face each other, and then has nothing to do', () => {
  const joined = join(townWith(WORKS), ...easiestJoin(townWith(WORKS), 6));
  expect(joined.roads.toSorted((a, b) => a.id - b.id)).toEqual(TOWN.roads);
  expect([freePorts(joined), easiestJoin(joined, 6)]).toEqual([[], undefined]);
});

test('no edit leaves a network that the editor would refuse', () => {
  let network = demolishAnchor(TOWN, 5);
  expect(network.roads).toHaveLength(TOWN.roads.length - 4);
  for (let added = 0; added < 20; added++) network = addAnchor(network, 'crossing', []);
  expect(fitEditor(network).anchors).toHaveLength(MOST_ANCHORS);
  expect(moveAnchor(TOWN, 0, TOWN.anchors[1])).toBe(TOWN);
  const oneWay = { ...anchor(0, 'stop', 9, 9), arms: [{ in: 0, out: 1 }] };
  expect(setLanes({ anchors: [oneWay], roads: [] }, oneWay, 3).anchors[0].arms).toEqual([{ in: 0, out: 3 }]);
});

test('a world split with no change stays the same, and one with the east road does better', () => {
  const town = found(WORKS, 40);
  const [first, copy] = split(town, WORKS).map((side) => runOn(side, 60).world);
  expect(copy).toEqual(first);
  expect(runOn(split(town, { ...WORKS, eastRoad: true })[1], 60).world.arrived).toBeGreaterThan(first.arrived);
});
