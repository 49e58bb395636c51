import * as fc from 'fast-check';
import { readGrid } from 'moving-parts/maps';
import { expect, test } from 'vitest';
import { outlineTiles, packTiles, paintStroke, unpackTiles, writeGrid } from '../../../src/lib/maps/internal.ts';
import { cellsOf, mapOf } from '../../support/maps.ts';

const gridOf = (name) =>
  fc
    .integer({ min: 1, max: 6 })
    .chain((width) => fc.array(fc.array(name, { minLength: width, maxLength: width }), { minLength: 1, maxLength: 6 }));

test.each([
  ['letters', ['.', '#', '=', '@', '🌲', '1']],
  ['awkward names', ['.', '10', '-1', 'a,b', 'c;d', 'say "hi"', '<map', '[', 'two words', '1 2']],
])('a saved map of %s reads back the same', async (_name, names) => {
  await fc.assert(
    fc.property(gridOf(fc.constantFrom(...names)), (cells) => {
      expect(cellsOf(readGrid(writeGrid(mapOf(cells)).text))).toEqual(cells);
    }),
    { numRuns: 500 },
  );
});

test('a blank terrain is saved under a name that shows, so that it is not taken for a margin', () => {
  expect(writeGrid(mapOf(['  ', ' #'])).text).toBe('..\n.#\n');
  expect(writeGrid(mapOf([['', '.', ' ']])).text).toBe('..,.,...\n');
});

test('a name that a spreadsheet would run is saved as text', () => {
  expect(writeGrid(mapOf([['=1+1', '-1', '@cmd']]))).toEqual({ text: "'=1+1,-1,'@cmd\n", extension: 'csv' });
});

test('packed tiles unpack to themselves, and only at the right length', async () => {
  await fc.assert(
    fc.property(fc.uint16Array({ max: 2, minLength: 1 }), (tiles) => {
      const runs = packTiles(tiles, Infinity);
      expect(unpackTiles(runs, tiles.length)).toEqual(tiles);
      expect(unpackTiles(runs, tiles.length + 1)).toBeNull();
      expect(unpackTiles([...runs, 0], tiles.length)).toBeNull();
      expect(packTiles(tiles, runs.length / 2 - 1)).toBeNull();
    }),
  );
});

test('outlines enclose exactly the chosen tiles’ area', async () => {
  await fc.assert(
    fc.property(gridOf(fc.boolean()), (cells) => {
      const loops = outlineTiles(cells[0].length, cells.length, (x, y) => cells[y][x]);
      const shoelace = (loop) =>
        loop.reduce((sum, a, index) => sum + (loop.at(index - 1).x * a.y - a.x * loop.at(index - 1).y) / 2, 0);
      expect(loops.reduce((sum, loop) => sum + shoelace(loop), 0)).toBe(cells.flat().filter(Boolean).length);
    }),
  );
});

test('a stroke leaves no gaps, stops at the edge, and never changes the map it was given', () => {
  const map = { ...mapOf(['.....', '.....', '.....']), terrains: ['.', '#'] };
  const rows = (stroke) => cellsOf(paintStroke(map, { terrain: 1, ...stroke })).map((row) => row.join(''));
  expect(rows({ from: { x: 0, y: 0 }, to: { x: 4, y: 2 }, size: 1 })).toEqual(['#....', '.##..', '...##']);
  expect(rows({ from: { x: 4, y: 0 }, to: { x: 4, y: 0 }, size: 3 })).toEqual(['...##', '...##', '.....']);
  expect(map.tiles.every((tile) => tile === 0)).toBe(true);
  expect(paintStroke(map, { from: { x: 0, y: 0 }, to: { x: 1, y: 0 }, size: 1, terrain: 0 })).toBe(map);
});
