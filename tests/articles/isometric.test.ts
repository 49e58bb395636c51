import { expect, test } from 'vitest';
import * as starter from '../../src/components/isometric/cells/sort-key.cell.ts';
import { drive } from '../../src/components/isometric/cells/sort-key.driver.ts';
import { BLOCKS, FIXTURES, TREADS } from '../../src/components/isometric/temple/hall.ts';
import { strollAfter } from '../../src/components/isometric/temple/stroll.ts';
import { everyOrderOf, KNOTS } from '../../src/components/isometric/world/knots.ts';
import * as longWall from '../../src/components/isometric/world/long-wall.ts';
import { standing } from '../../src/components/isometric/world/places.ts';
import { CRATE_START, yardWith } from '../../src/components/isometric/world/yard.ts';
import { createScene, drawOrder } from '../../src/lib/isometric/index.ts';
import { boxAround, chop, mistakesOf, sumOrder, wholePieces } from '../../src/lib/isometric/internal.ts';
import { createRandom } from '../../src/lib/random/index.ts';
import { box, checkPicture, hidingByRays, intersect } from '../support/isometric.ts';

const wrongArea = (pieces) =>
  mistakesOf(
    pieces.map((piece) => piece.box),
    { width: 64, height: 32 },
  ).area;
const STONEWORK = FIXTURES.map((fixture) => fixture.box);

test('the sum fails somewhere beside the wall for every origin and chunk, until the chunks are the crate’s size', () => {
  const { RANGE, WALL, isBlocked } = longWall;
  const quarters = ([low, high]) => Array.from({ length: 4 * (high - low) + 1 }, (_, step) => low + step / 4);
  const places = quarters(RANGE.x).flatMap((x) => quarters(RANGE.y).map((y) => ({ x, y })));
  const failsAnywhere = (chunks, origin) =>
    places.some((place) => !isBlocked(place) && wrongArea(sumOrder([...chunks, standing(place)], origin)) > 0);
  expect([0, 0.5, 1].map((origin) => failsAnywhere([WALL], origin))).toEqual([true, true, true]);
  expect([4, 2, 1].map((size) => failsAnywhere(chop(WALL, size), 0.5))).toEqual([true, true, false]);
  expect(chop(WALL, 1)).toHaveLength(16);
  for (const [chunks, origin] of [
    [[WALL], 0],
    [[WALL], 1],
    [chop(WALL, 4), 0.5],
    [chop(WALL, 1), 0.5],
  ]) {
    const wrong = places.filter(
      (place) => !isBlocked(place) && wrongArea(sumOrder([...chunks, standing(place)], origin)) > 0,
    );
    expect(new Set(longWall.faultyPlaces(chunks, origin))).toEqual(new Set(wrong));
  }
});

test('the cell’s key, and the two that the article suggests, each get the yard wrong', () => {
  const byCorner = (corner) => ({ sortKey: (own) => own[corner].x + own[corner].y + own[corner].z });
  for (const code of [starter, byCorner('min'), byCorner('max')]) {
    const { boxes, order } = drive(code, yardWith(CRATE_START));
    expect(wrongArea(wholePieces(boxes, order))).toBeGreaterThan(100);
  }
});

test('a key can be fiddled to fit the yard, until the crate moves', () => {
  const areaWith = (crate) => {
    const { boxes, order } = drive({ sortKey: ({ min }) => min.x + min.y + 10 * min.z }, yardWith(crate));
    return wrongArea(wholePieces(boxes, order));
  };
  expect(areaWith(CRATE_START)).toBe(0);
  expect(areaWith({ x: 5, y: 3.75 })).toBeGreaterThan(0);
});

test('the cell refuses a key that is no number, and a key cannot change the yard', () => {
  const yard = yardWith(CRATE_START);
  const before = structuredClone(yard);
  expect(() => drive({ sortKey: () => NaN }, yard)).toThrow('sortKey must return a finite number');
  expect(drive({ sortKey: ({ min }) => (min.x = 99) }, yard).boxes).toEqual(before);
});

test('no order paints a knot, and the blocks’ knot is as the article describes it', () => {
  for (const boxes of Object.values(KNOTS)) {
    const areas = everyOrderOf([...boxes.keys()]).map((order) => wrongArea(wholePieces(boxes, order)));
    expect(Math.min(...areas)).toBeGreaterThan(0);
  }
  const { blocks } = KNOTS;
  expect(hidingByRays(blocks)).toEqual([[1], [2], [0]]);
  expect(blocks.filter((a) => blocks.some((b) => a !== b && intersect(a, b)))).toEqual([]);
  expect(drawOrder(blocks).map((piece) => piece.box)).toEqual([
    box(2, 0, 1, 5, 2, 3),
    blocks[2],
    blocks[1],
    box(2, 0, 3, 5, 2, 4),
  ]);
});

test('the pilgrim climbs the stairs and walks through no stone', () => {
  const lap = Array.from({ length: 400 }, (_, step) => strollAfter(step / 10, TREADS).actor);
  const shrunk = (actor) => boxAround({ ...actor, radius: actor.radius - 1e-9 });
  expect(lap.filter((actor) => STONEWORK.some((stone) => intersect(shrunk(actor), stone)))).toEqual([]);
  expect(Math.max(...lap.map(({ position }) => position.z))).toBe(1.25);
});

test('wherever the blocks and the pilgrim are, the hall matches the rays', () => {
  const random = createRandom(6);
  const within = ([low, high]) => low + Math.floor(random() * 4 * (high - low)) / 4;
  for (let trial = 0; trial < 30; trial++) {
    const blocks = BLOCKS.map(({ range, size }) => standing({ x: within(range.x), y: within(range.y) }, size));
    const { actor } = strollAfter(random() * 40, [...TREADS, ...blocks]);
    const boxes = [...STONEWORK, ...blocks];
    expect(checkPicture([...boxes, actor], createScene(boxes).place([actor]), 80).wrong).toBe(0);
  }
});
