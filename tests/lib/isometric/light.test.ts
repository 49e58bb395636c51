import { Ray, Vector3 } from 'three';
import { describe, expect, test } from 'vitest';
import { signedArea } from '../../../src/lib/geometry/index.ts';
import { castShadow, createVisibility, visibilityPolygon } from '../../../src/lib/isometric/index.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import { contains, distanceTo, point, randomPolygon, wall } from '../../support/isometric-polygons.ts';

describe('the sun', () => {
  const floorAt = (slope) =>
    [
      [0, 0],
      [7, 0],
      [7, 7],
      [0, 7],
    ].map(([x, y]) => point(x, y, 2 + slope * x));

  test('a point is in shadow just when three.js’s ray from it to the sun meets the wall', () => {
    let shaded = 0;
    for (let seed = 0; seed < 200; seed++) {
      const random = createRandom(seed);
      const [caster, slope] = [randomPolygon(random), (seed % 3) * 0.2];
      const sun = point(random() * 2 - 1, random() * 2 - 1, 0.5 + random());
      const shadow = castShadow(caster, seed % 2 ? floorAt(slope) : floorAt(slope).reverse(), sun) ?? [];
      expect(shadow.filter(({ x, z }) => Math.abs(z - 2 - slope * x) > 1e-9)).toEqual([]);
      const disagreements = Array.from({ length: 150 }, () => point(random() * 9 - 1, random() * 9 - 1)).filter(
        (at) => {
          const ray = new Ray(new Vector3(at.x, at.y, 2 + slope * at.x), new Vector3(sun.x, sun.y, sun.z).normalize());
          const blocked = contains(floorAt(0), at) && distanceTo(caster, ray) !== null;
          shaded += Number(blocked);
          return blocked !== contains(shadow, at);
        },
      );
      expect(disagreements, `seed ${seed}`).toEqual([]);
    }
    expect(shaded).toBeGreaterThan(300);
  });

  test('at 45° a shadow is as long as its wall is high, however the direction is scaled', () => {
    for (const size of [1, 1e-6, 1e6]) {
      const shadow = castShadow(wall(1, 1, 1, 4, 4), floorAt(0), point(-size, 0, size));
      expect(Math.abs(signedArea(shadow))).toBeCloseTo(3 * 2, 9);
    }
  });

  test('there is none from level light, a wall edge on, a rug, or a wall below the floor', () => {
    expect(castShadow(wall(1, 1, 1, 4, 4), floorAt(0), point(1, 0, 0))).toBeNull();
    expect(castShadow(wall(1, 1, 1, 4, 4), floorAt(0), point(0, 1, 1))).toBeNull();
    expect(castShadow(floorAt(0.3), floorAt(0.3), point(0, 1, 1))).toBeNull();
    expect(castShadow(wall(1, 1, 1, 4, 2), floorAt(0), point(1, 0, 1))).toBeNull();
  });

  test('bad input is named', () => {
    expect(() => castShadow([], floorAt(0), point(0, 0, 1))).toThrow('wall needs at least 3');
    expect(() => castShadow(floorAt(0), 4, point(0, 0, 1))).toThrow('floor must be an array');
    expect(() => castShadow(floorAt(0), floorAt(1), point(0, 0, 0))).toThrow('sun must be a direction');
  });
});

describe('the torch', () => {
  const segment = (ax, ay, bx, by) => ({ a: { x: ax, y: ay }, b: { x: bx, y: by } });
  const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
  const blocks = ({ a, b }, from, to) =>
    turn(a, b, from) * turn(a, b, to) < 0 && turn(from, to, a) * turn(from, to, b) < 0;

  test('a point is lit just when no wall crosses its line to the torch', () => {
    let [lit, dark] = [0, 0];
    for (let seed = 0; seed < 400; seed++) {
      const random = createRandom(seed);
      // Whole numbers make walls meet, overlap, line up with the torch and pass through it.
      const place = () => (seed % 2 ? Math.floor(random() * 7) : random() * 7);
      const walls = Array.from({ length: seed % 13 }, () => segment(place(), place(), place(), place()));
      const torch = { x: place(), y: place() };
      const region = visibilityPolygon(torch, walls, 5);
      const disagreements = Array.from({ length: 150 }, () => point(random() * 12 - 3, random() * 12 - 3)).filter(
        (at) => {
          const inReach = Math.max(Math.abs(at.x - torch.x), Math.abs(at.y - torch.y)) < 5;
          const seen = inReach && !walls.some((own) => blocks(own, torch, at));
          if (seen) lit++;
          else if (inReach) dark++;
          return seen !== contains(region, at);
        },
      );
      expect(disagreements, `seed ${seed}`).toEqual([]);
    }
    expect(Math.min(lit, dark)).toBeGreaterThan(10_000);
  });

  test('prepared walls light the same floor, and keep no hold on what they were given', () => {
    const random = createRandom(1);
    const walls = Array.from({ length: 2000 }, () => [80 * random(), 80 * random()]).map(([x, y]) =>
      segment(x, y, x + 3 * random(), y + 3 * random() - 1.5),
    );
    const given = structuredClone(walls);
    const prepared = createVisibility(given);
    for (const { a } of given) a.x = 0;
    for (let trial = 0; trial < 50; trial++) {
      const [torch, reach] = [{ x: 80 * random(), y: 80 * random() }, 1 + 9 * random()];
      expect(prepared.polygon(torch, reach)).toEqual(visibilityPolygon(torch, walls, reach));
    }
  });

  test.each([1e4, 1e8, 1e12])('a wall that runs %d each way casts the shadow of a short one', (far) => {
    // It cuts a triangle with two sides of 7.5 from the square.
    const region = visibilityPolygon({ x: 0.125, y: 0.625 }, [segment(-far, -far, far, far)], 4);
    expect(signedArea(region)).toBeCloseTo(64 - 7.5 ** 2 / 2, 9);
  });

  test('no light leaks from the corners of a room', () => {
    const room = [segment(0, 0, 4, 0), segment(4, 0, 4, 3), segment(4, 3, 0, 3), segment(0, 3, 0, 0)];
    const region = visibilityPolygon({ x: 1, y: 1 }, room, 1e6);
    expect(region).toHaveLength(4);
    expect(signedArea(region)).toBeCloseTo(12, 9);
  });

  test('with no walls it lights the whole square', () => {
    const region = visibilityPolygon({ x: 3, y: 4 }, [], 2);
    expect([region.length, signedArea(region)]).toEqual([4, expect.closeTo(16, 9)]);
  });

  test('bad input is named', () => {
    expect(() => visibilityPolygon({ x: 0 }, [], 1)).toThrow('torch.y');
    expect(() => visibilityPolygon(point(0, 0), [segment(0, 0, 1, NaN)], 1)).toThrow('walls[0].b.y');
    expect(() => visibilityPolygon(point(0, 0), [], 0)).toThrow('reach must be a number above 0');
    expect(() => visibilityPolygon(point(0, 0), new Array(1_000_001), 1)).toThrow('the limit is 1000000');
  });
});
