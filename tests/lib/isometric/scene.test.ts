import { expect, test } from 'vitest';
import { createScene, drawOrder } from '../../../src/lib/isometric/index.ts';
import { boxAround, inFrontByNormal, originOrder } from '../../../src/lib/isometric/internal.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import { badlyTiled, box, checkPicture, CYCLE, freeActors, randomBoxes, seededScene } from '../../support/isometric.ts';

const actor = (x, y, z, radius, height = 2) => ({ position: { x, y, z }, radius, height });
const indicesOf = (pieces) => pieces.map(({ index }) => index);
const inOrder = (shapes, order) =>
  order.map((index) => ({ index, box: shapes[index].min ? shapes[index] : boxAround(shapes[index]) }));

test('boxes and cylinders placed in seeded scenes match the rays, frame after frame', () => {
  for (let seed = 0; seed < 250; seed++) {
    const boxes = seededScene(seed, 16);
    const scene = createScene(boxes);
    const random = createRandom(-seed);
    for (const actors of [freeActors(random, boxes, 6), randomBoxes(random, { count: 4, step: seed % 2 })]) {
      const all = [...boxes, ...actors];
      const pieces = scene.place(actors);
      const bounds = all.map((shape) => (shape.min ? shape : boxAround(shape)));
      expect([checkPicture(all, pieces, 32).wrong, badlyTiled(bounds, pieces)], `seed ${seed}`).toEqual([0, []]);
    }
    expect(scene.place([])).toEqual(drawOrder(boxes));
  }
});

test.each([
  ['past the end of', actor(-0.1, 2.4, 0, 0.4)],
  ['on top of', actor(-0.1, 1, 2, 0.4)],
])('an actor %s a wall is in front, though the normal says behind', (_, walker) => {
  const wall = box(0, 0, 0, 0, 2, 2);
  expect(inFrontByNormal(walker.position, wall.min, { x: 1, y: 0, z: 0 })).toBe(false);
  expect(checkPicture([wall, walker], inOrder([wall, walker], [1, 0]), 200).wrong).toBeGreaterThan(0);
  const pieces = createScene([wall]).place([walker]);
  expect(indicesOf(pieces)).toEqual([0, 1]);
  expect(checkPicture([wall, walker], pieces, 200).wrong).toBe(0);
});

test('of two actors at different heights, the sum picks the wrong one', () => {
  const actors = [actor(0.5, 0.5, 0, 0.3), actor(0, 0, 1.5, 0.3)];
  const bySum = originOrder(actors.map(({ position }) => position));
  expect(checkPicture(actors, inOrder(actors, bySum)).wrong).toBeGreaterThan(0);
  // Their boxes intersect, but they do not, so neither is cut.
  const pieces = createScene([]).place(actors);
  expect(indicesOf(pieces)).toEqual([1, 0]);
  expect(checkPicture(actors, pieces, 200).wrong).toBe(0);
});

test('an actor between two strangers turns them round, and leaves the rest alone', () => {
  const [far, top, bottom] = [box(20, 0, 0, 21, 1, 1), box(0, 0, 4, 1, 1, 5), box(0, 0, 0, 1, 1, 1)];
  const scene = createScene([far, top, bottom, { ...far }]);
  const [before, after] = [scene.place([]), scene.place([box(0, 0, 1, 1, 1, 4)])];
  expect(indicesOf(before)).toEqual([0, 1, 2, 3]);
  expect(indicesOf(after)).toEqual([0, 2, 4, 1, 3]);
  for (const piece of before) expect(after).toContain(piece);
});

test('an actor that closes a cycle causes one cut, for that frame only', () => {
  const scene = createScene(CYCLE.slice(0, 2));
  const pieces = scene.place([CYCLE[2]]);
  expect([pieces.length, checkPicture(CYCLE, pieces).wrong]).toEqual([4, 0]);
  expect(scene.place([])).toHaveLength(2);
});

test('a flat shadow lies on top of the floor that it shares a plane with', () => {
  const scene = createScene([box(0, 0, -1, 9, 9, 0), box(0, 0, 0, 9, 9, 0)]);
  expect(indicesOf(scene.place([actor(2, 2, 0, 1, 0), box(1, 1, 0, 3, 3, 0)]))).toEqual([0, 1, 2, 3]);
});

test('nothing that a caller holds can spoil a later frame, and nor can a refusal', () => {
  const boxes = [box(0, 0, 0, 1, 1, 1)];
  const scene = createScene(boxes);
  const first = scene.place([actor(2, 2, 0, 0.5)]);
  const kept = structuredClone(first);
  boxes[0].max.x = 7;
  boxes.push(boxes[0]);
  expect(() => (first[0].box.max.x = 7)).toThrow(TypeError);
  first.length = 0;
  expect(() => scene.place(undefined)).toThrow('actors must be an array');
  expect(() => scene.place([boxes[0], 3])).toThrow('actors[1] must be an object');
  expect(() => scene.place([{}])).toThrow('actors[0].position must be an object');
  expect(() => scene.place([actor(0, 0, 0, 0)])).toThrow('actors[0].radius must be a number above 0');
  expect(() => scene.place([actor(0, 0, 0, 1, -1)])).toThrow('actors[0].height');
  expect(() => scene.place([box(0, 0, 0, 1, NaN, 1)])).toThrow('actors[0].max.y');
  expect(scene.place([actor(2, 2, 0, 0.5)])).toEqual(kept);
});

test('a mob of overlapping cylinders is drawn whole, by the depth of their centres', () => {
  for (let seed = 0; seed < 20; seed++) {
    const random = createRandom(seed);
    const mob = Array.from({ length: 80 }, () =>
      actor(2 * random(), 2 * random(), 0, 0.2 + 0.2 * random(), 1 + random()),
    );
    const order = indicesOf(createScene([box(-9, -9, -1, 9, 9, 0)]).place(mob));
    expect(order).toHaveLength(81);
    const drawn = order.slice(1).map((index) => mob[index - 1]);
    const isWrong = (first, later) => {
      const [dx, dy] = ['x', 'y'].map((axis) => later.position[axis] - first.position[axis]);
      return Math.hypot(dx, dy) < first.radius + later.radius && dx + dy < 0;
    };
    expect(drawn.filter((first, at) => drawn.slice(at + 1).some((later) => isWrong(first, later)))).toEqual([]);
  }
});
