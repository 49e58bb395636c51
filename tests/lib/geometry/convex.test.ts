import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { convexHull, nearestInConvex } from '../../../src/lib/geometry/index.ts';

const turn = (a, b, c) => (b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x);
const coordinate = fc.integer({ min: -4, max: 4 });

test('the hull holds every point, is made of them, and has none along an edge', async () => {
  await fc.assert(
    fc.property(fc.array(fc.record({ x: coordinate, y: coordinate }), { minLength: 1, maxLength: 30 }), (points) => {
      const hull = convexHull(points);
      for (const [at, corner] of hull.entries()) {
        const next = hull[(at + 1) % hull.length];
        expect(points).toContainEqual(corner);
        expect(points.every((point) => turn(corner, next, point) >= 0)).toBe(true);
        if (hull.length > 2) expect(turn(corner, next, hull[(at + 2) % hull.length])).toBeGreaterThan(0);
      }
      for (const point of points)
        expect(nearestInConvex(hull, point)).toEqual({ x: expect.closeTo(point.x), y: expect.closeTo(point.y) });
    }),
  );
});

test('a point outside goes to the nearest edge', () => {
  const triangle = [
    { x: 0, y: 0 },
    { x: 2, y: 0 },
    { x: 0, y: 2 },
  ];

  expect(nearestInConvex(triangle, { x: 2, y: 2 })).toEqual({ x: 1, y: 1 });
});
