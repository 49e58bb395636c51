import { expect, test } from 'vitest';
import { locateError } from '../../src/components/kit/cell/compile.ts';
import { readerFunction } from '../../src/components/kit/cell/reader-function.ts';

const ring = { name: 'ring', next: null };
ring.next = ring;

test.each([
  [[0, 1.5, NaN, undefined], '[0, 1.5, NaN, undefined]'],
  [{ x: '1', y: [null, 2n] }, '{ x: "1", y: [null, 2n] }'],
  [new Float64Array(2), 'Float64Array [0, 0]'],
  [new Array(1e9), `[${'undefined, '.repeat(8)}… 999999992 more]`],
  [ring, '{ name: "ring", next: { name: "ring", next: {…} } }'],
  [Object.create(null), '{}'],
  [Promise.resolve(1), 'a promise'],
])('a wrong result is shown as it came: %#', (value, shown) => {
  const rule = { expected: 'a number', accepts: (result) => typeof result === 'number' };
  expect(readerFunction({ size: () => value }, 'size', rule)).toThrow(
    `size must return a number, but it returned ${shown}.`,
  );
});

test.each([
  'Error: no\n    at lib (http://host:80/assets/maps.js:1:9)\n    at f (blob:http://host:80/853cd6bc-81ae-4e4f-b2fb-29ef0aa8eb80:5:7)',
  'lib@http://host:80/assets/maps.js:1:9\nf@blob:http://host:80/853cd6bc-81ae-4e4f-b2fb-29ef0aa8eb80:5:7',
  'Error: no\n    at f (your-cell.js:5:7)',
])('an error’s line is found in each engine’s stack: %#', (stack) => {
  expect(locateError(Object.assign(new Error('no'), { stack }), '\n'.repeat(9)).line).toBe(3);
});
