import { expect, test } from 'vitest';
import { map, problem, terrain } from '../../src/examples/maps.ts';

test('the example reads a map, and explains a bad one', () => {
  expect([map.width, map.height, terrain]).toEqual([3, 2, 'sand']);
  expect(problem).toContain('Line 2');
});
