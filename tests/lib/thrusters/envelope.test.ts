import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { randomThrusters, volumeByBoxes } from '../../../src/benchmarks/thrusters/oracles.ts';
import { plusTriple, convexHull, crossTriple, dotTriple, magnitudeTriple } from '../../../src/lib/geometry/index.ts';
import { createAllocator, envelope } from '../../../src/lib/thrusters/index.ts';
import {
  cornerEdges,
  edgeCrossings,
  handlingOf,
  hypercubeCorners,
  keyReach,
  shadowOf,
  sliceOf,
} from '../../../src/lib/thrusters/internal.ts';
import { direction, gridThruster, shipsOf } from '../../support/ships.ts';

const minus = (a, b) => plusTriple(a, b, -1);
const farthest = (points, along) => Math.max(...points.map((point) => dotTriple(point, along)));
const areaOf = (loop) =>
  loop.reduce(
    (sum, a, at) => sum + (a.x * loop[(at + 1) % loop.length].y - a.y * loop[(at + 1) % loop.length].x) / 2,
    0,
  );

test('it reaches as far as the hypercube’s corners do, in every direction', async () => {
  await fc.assert(
    fc.property(shipsOf(9), direction, (thrusters, along) => {
      expect(farthest(envelope(thrusters).vertices, along)).toBeCloseTo(
        farthest(hypercubeCorners(thrusters), along),
        9,
      );
    }),
  );
});

test('it is a closed convex solid of the right volume, with outward faces and none coplanar', async () => {
  await fc.assert(
    fc.property(shipsOf(12), (thrusters) => {
      const { vertices, faces, volume } = envelope(thrusters);
      expect(volume).toBeCloseTo(volumeByBoxes(thrusters), 7);
      if (faces.length === 0) return void expect(volume).toBe(0);
      const edges = faces.flatMap((face) => face.map((from, at) => [from, face[(at + 1) % face.length]]));
      expect(new Set(edges.map(String))).toEqual(new Set(edges.map((edge) => String(edge.toReversed()))));
      expect(vertices.length - edges.length / 2 + faces.length).toBe(2);
      for (const face of faces) {
        const [a, b, c] = face.map((index) => vertices[index]);
        const normal = crossTriple(minus(b, a), minus(c, b));
        const heights = vertices.map((vertex) => dotTriple(minus(vertex, a), normal) / magnitudeTriple(normal));
        expect(Math.max(...heights)).toBeLessThan(1e-8);
        expect(heights.filter((height) => height > -1e-10).length).toBe(face.length);
      }
    }),
  );
});

test('no vertex lies between two others', async () => {
  await fc.assert(
    fc.property(fc.array(gridThruster, { maxLength: 5 }), (thrusters) => {
      const { vertices } = envelope(thrusters);
      const between = vertices.filter((middle) =>
        vertices.some(
          (a) =>
            a !== middle &&
            vertices.some(
              (b) =>
                b !== middle &&
                magnitudeTriple(crossTriple(minus(a, middle), minus(b, middle))) < 1e-9 &&
                dotTriple(minus(a, middle), minus(b, middle)) <= 0,
            ),
        ),
      );
      expect(between).toEqual([]);
    }),
  );
});

test.each([3, 8, 64])('%i thrusters in general position give N² − N + 2 vertices', (count) => {
  expect(envelope(randomThrusters(count, 2)).vertices).toHaveLength(count * count - count + 2);
});

test('an 8-cube has 1,024 edges', () => {
  expect(cornerEdges(8)).toHaveLength(1024);
});

test('a point, a line and a flat envelope have no faces', () => {
  const up = { x: 0, y: 0, fx: 0, fy: 1 };
  expect(envelope([])).toEqual({ vertices: [[0, 0, 0]], faces: [], volume: 0 });
  expect(
    envelope([up, up, { ...up, fy: -3 }])
      .vertices.map(([, fy]) => fy)
      .sort(),
  ).toEqual([-3, 2]);
  expect(envelope([up, { ...up, x: 1 }, { ...up, x: -1 }])).toMatchObject({
    vertices: { length: 6 },
    faces: [],
    volume: 0,
  });
  expect(() => envelope(randomThrusters(1025, 1))).toThrow('limit is 1024');
});

test('a slice is the hull of the hypercube’s edge crossings, and lies within the shadow', async () => {
  await fc.assert(
    fc.property(shipsOf(7), fc.constantFrom(0, 1, 2), (thrusters, axis) => {
      const solid = envelope(thrusters);
      const area = areaOf(sliceOf(solid, axis));
      expect(area).toBeCloseTo(areaOf(convexHull(edgeCrossings(thrusters, axis))), 7);
      expect(area).toBeLessThan(areaOf(shadowOf(solid, axis)) + 1e-7);
    }),
  );
});

test('a slice found without the solid is the solid’s slice', async () => {
  await fc.assert(
    fc.property(shipsOf(24), (thrusters) => {
      const { slices } = handlingOf({ mass: 1, inertia: 1, thrusters });
      const solid = envelope(thrusters);
      expect(slices.map(areaOf)).toEqual([0, 1, 2].map((axis) => expect.closeTo(areaOf(sliceOf(solid, axis)), 6)));
    }),
  );
});

test('the two-zero points are what the allocator finds for each key', async () => {
  await fc.assert(
    fc.property(shipsOf(14), (thrusters) => {
      const { keys } = handlingOf({ mass: 2, inertia: 4, thrusters });
      const right = keyReach(createAllocator(thrusters)).map((pair, part) =>
        pair.map((reach) => expect.closeTo(reach / (part === 2 ? 4 : 2), 7)),
      );
      expect(keys).toEqual(right);
    }),
  );
});
