import { Box3, Ray, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { signedArea } from '../../../src/lib/geometry/index.ts';
import { drawOrder, outline, pick, project, unproject } from '../../../src/lib/isometric/index.ts';
import { chop, mistakesOf, originOrder, sumOrder, wholePieces } from '../../../src/lib/isometric/internal.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import { badlyTiled, box, checkPicture, intersect, nearestAlong, seededScene } from '../../support/isometric.ts';
import { contains, point } from '../../support/isometric-polygons.ts';

const TILE = { width: 64, height: 32 };
const TILES = [TILE, { width: 64, height: 64 / Math.sqrt(3) }, { width: 20, height: 30 }];

test('the axes land where a 2:1 tile set expects, and the line of sight lands on one pixel', () => {
  const units = [point(1, 0, 0), point(0, 1, 0), point(0, 0, 1), point(5, 5, 5)];
  expect(units.map((unit) => Object.values(project(unit, TILE)))).toEqual([
    [32, 16],
    [-32, 16],
    [0, -32],
    [0, 0],
  ]);
  expect(unproject({ x: 32, y: 48 }, TILE)).toEqual(point(2, 1, 0));
  expect(unproject(project(point(3, -2, 1.5), TILES[2]), TILES[2], 1.5)).toEqual(point(3, -2, 1.5));
});

test.each(TILES)('picking and outlines agree with three.js’s rays, on tiles of $width by $height', (tile) => {
  let hits = 0;
  for (let seed = 0; seed < 40; seed++) {
    const boxes = seededScene(seed, 8);
    const random = createRandom(seed);
    for (let sample = 0; sample < 40; sample++) {
      const eye = point(16 + random() * 8, 16 + random() * 8, 20);
      const ray = new Ray(new Vector3().copy(eye), new Vector3(-1, -1, -1).normalize());
      const met = boxes.map(({ min, max }) => ray.intersectBox(new Box3(min, max), new Vector3()));
      const pixel = project(eye, tile);
      expect(boxes.map((own) => contains(outline(own, tile), pixel))).toEqual(met.map(Boolean));
      const hit = pick(boxes, pixel, tile);
      expect(hit !== null).toBe(met.some(Boolean));
      if (!hit) continue;
      hits++;
      expect(met[hit.index].distanceTo(hit.point)).toBeLessThan(1e-9);
      expect(hit.point.z).toBeCloseTo(Math.max(...met.map((place) => place?.z ?? -Infinity)), 9);
      expect(hit.point[hit.face]).toBe(boxes[hit.index].max[hit.face]);
    }
  }
  expect(hits).toBeGreaterThan(300);
});

test('an outline runs clockwise, with six corners or four', () => {
  const outlines = [box(0, 0, 0, 1, 1, 1), box(0, 0, 0, 0, 1, 1), box(0, 0, 0, 1, 0, 1), box(0, 0, 0, 1, 1, 0)].map(
    (own) => outline(own, TILE),
  );
  expect(outlines.map((own) => [own.length, signedArea(own)])).toEqual([
    [6, 3072],
    [4, 1024],
    [4, 1024],
    [4, 1024],
  ]);
});

test('the origin method is right for equal cubes on a grid, and wrong off it or for a long wall', () => {
  for (let seed = 0; seed < 100; seed++) {
    const random = createRandom(seed);
    const cubes = [];
    for (let tries = 0; tries < 30; tries++) {
      const [x, y, z] = [0, 1, 2].map(() => Math.floor(random() * 4));
      const cube = box(x, y, z, x + 1, y + 1, z + 1);
      if (!cubes.some((other) => intersect(cube, other))) cubes.push(cube);
    }
    expect(checkPicture(cubes, wholePieces(cubes, originOrder(cubes.map(({ min }) => min))), 32).wrong).toBe(0);
  }
  const adrift = [box(0, 0, 0, 1, 1, 1), box(1, -0.6, -0.6, 2, 0.4, 0.4)];
  expect(checkPicture(adrift, sumOrder(adrift)).wrong).toBeGreaterThan(0);
  const scene = [box(0, 0, 0, 8, 1, 2), box(0, 1, 0, 1, 2, 1)];
  expect(checkPicture(scene, sumOrder(scene)).wrong).toBeGreaterThan(0);
  expect(originOrder([point(1, 0), point(0, 1), point(0, 0)])).toEqual([2, 0, 1]);
});

test('chopping fills a box with tiles', () => {
  const whole = box(-0.5, 0, 1, 2, 3, 1);
  const tiles = chop(whole, 1);
  expect(tiles).toHaveLength(9);
  expect(
    badlyTiled(
      [whole],
      tiles.map((tile) => ({ index: 0, box: tile, cut: true })),
    ),
  ).toEqual([]);
});

test('the regions marked as wrong are just those where a ray disagrees with the painting', () => {
  let wrong = 0;
  for (let seed = 0; seed < 40; seed++) {
    const boxes = seededScene(seed, 12);
    const { regions } = mistakesOf(boxes, TILE);
    const random = createRandom(seed);
    const disagreements = Array.from({ length: 400 }, () => point(random() * 12 - 6, random() * 12 - 6)).filter(
      (at) => {
        const depths = boxes.map((own) => nearestAlong(own, at.x, at.y)).filter((depth) => depth !== null);
        const isWrong = Number(depths.length > 0 && depths.at(-1) < Math.max(...depths));
        wrong += isWrong;
        return regions.filter((region) => contains(region, project(at, TILE))).length !== isWrong;
      },
    );
    expect(disagreements, `seed ${seed}`).toEqual([]);
    expect(
      mistakesOf(
        drawOrder(boxes).map((piece) => piece.box),
        TILE,
      ).area,
    ).toBe(0);
  }
  expect(wrong).toBeGreaterThan(500);
});

test('bad input is named', () => {
  expect(() => project({ x: 0, y: 0 }, TILE)).toThrow('point.z must be a number');
  expect(() => project(point(0, 0))).toThrow('tile must be an object');
  expect(() => unproject(point(0, 0), { width: 64, height: 0 })).toThrow('tile.height must be a number above 0');
  expect(() => unproject(point(0, 0), TILE, NaN)).toThrow('z must be a number');
  expect(() => outline({ index: 0 }, TILE)).toThrow('box.min must be an object');
  expect(() => pick([], null, TILE)).toThrow('pixel must be an object');
  expect(() => originOrder([point(0, 0), point(0, Infinity)])).toThrow('origins[1].y');
});
