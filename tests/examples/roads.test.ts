import { expect, test } from 'vitest';
import { nearestPoint } from '../../src/lib/curves/index.ts';
import { cars, shapes, world } from '../../src/examples/roads.ts';

test('the example runs for a minute, with its cars in their lanes', () => {
  expect(world.time).toBeCloseTo(60);
  expect(world.arrived).toBeGreaterThan(3);
  const [{ centre, tight }] = shapes.roads;
  const onRoad = cars.map((car) => nearestPoint(centre[0], car)).filter(({ t }) => t > 0 && t < 1);
  expect([tight, onRoad.length > 0]).toEqual([null, true]);
  for (const { distance } of onRoad) expect(distance).toBeCloseTo(1.75, 1);
});
