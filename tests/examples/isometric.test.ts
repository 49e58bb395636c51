import { expect, test } from 'vitest';
import { sprites } from '../../src/examples/isometric.ts';

test('the example’s hero stands on the floor, behind the wall', () => {
  expect(sprites).toEqual([
    { name: 'floor', at: { x: 0, y: 0 }, depth: 0, mask: null },
    { name: 'hero', at: { x: 128, y: 128 }, depth: 1, mask: null },
    { name: 'wall', at: { x: -64, y: 64 }, depth: 2, mask: null },
  ]);
});
