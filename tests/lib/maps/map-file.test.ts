import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { listLayers, readGrid, readMap } from '../../../src/lib/maps/index.ts';
import { drawMap, writeGrid, writeMapFile } from '../../../src/lib/maps/internal.ts';

const corner = { x: 0, y: 0 };
const saved = (layers, open = 0) =>
  writeMapFile({ start: corner, goal: corner, open, layers: layers.map((layer) => ({ looks: [], ...layer })) });
const LAYER = { terrains: [{ name: '.' }, { name: '#' }], rows: ['01', '10'] };
const file = (layer, more = {}) =>
  JSON.stringify({ layers: [{ ...LAYER, ...layer }], version: 1, format: 'moving-parts/map', ...more });

test('a saved map reads as the letters or CSV of the same map do', async () => {
  const maps = fc.tuple(fc.integer({ min: 2, max: 6 }), fc.array(fc.nat(4), { minLength: 18, maxLength: 18 }));
  await fc.assert(
    fc.property(maps, ([width, cells]) => {
      const terrains = ['.', 'deep water', '#', '17', 'é', 'unused'];
      const map = { width, height: 3, terrains, tiles: Uint16Array.from(cells.slice(0, 3 * width)) };
      for (const read of [readGrid, readMap]) expect(read(saved([{ map }]))).toEqual(readGrid(writeGrid(map).text));
    }),
  );
});

test.each([1, 36, 37, 1296, 1297, 65536])('%i terrains keep their numbers', (count) => {
  const map = drawMap(256, Math.ceil(count / 256), (x, y) => `t${(256 * y + x) % count}`);
  expect(JSON.stringify(readMap(saved([{ map }]))) === JSON.stringify(map)).toBe(true);
});

test('the open layer is read unless another is named, and a plain map has no layers', () => {
  const [floor, walls] = [readGrid('..\n..'), readGrid('#.\n.#')];
  const layers = [
    { name: 'house/floor', map: floor },
    { name: 'walls', map: walls },
  ];
  const text = saved(layers, 1);
  expect(listLayers(text)).toEqual(['house/floor', 'walls']);
  expect([readGrid(text), readMap(text), readMap(text, { layer: 'floor' })]).toEqual([walls, walls, floor]);
  expect(() => readMap(text, { layer: 'roof' })).toThrow('"house/floor", "walls"');
  expect(listLayers(saved([{ map: floor }]))).toEqual([]);
  expect(() => readMap(saved([{ map: floor }]), { layer: '' })).toThrow('no layers');
});

test.each([
  ['newer', file({}, { version: 2 })],
  ['not a map', file({}, { format: 'moving-parts/ship' })],
  ['not JSON', file({}).slice(0, -1)],
  ['not JSON', `// My map\n${file({})}`],
  ['layers has 0 entries', file({}, { layers: [] })],
  ['layers[0] must be an object', file({}, { layers: [null] })],
  ['openLayer', file({}, { openLayer: 1 })],
  ['layers[0].name', file({ name: 5 })],
  ['terrains[0] must be an object', file({ terrains: ['.'] })],
  ['rows[1] must be 2, like the first, but it is 1', file({ rows: ['01', '0'] })],
  ['rows[0] must be text', file({ rows: [[0, 1]] })],
  ['Tile (1, 0) of layers[0] must be a terrain\'s number, from 0 to 1, but it is "2"', file({ rows: ['02'] })],
  ['Tile (0, 1)', file({ rows: ['00', '-1'] })],
  ['from 1 to 4096, but it is 4097', file({ rows: ['0'.repeat(4097)] })],
  ['has 4098 entries, and the limit is 4096', file({ rows: Array(4098).fill('0') })],
  ['origin.y', file({ origin: { x: 1 } })],
])('a bad file is refused with "%s"', (message, text) => {
  for (const read of [readGrid, readMap])
    expect(() => read(text)).toThrow(
      expect.objectContaining({ name: 'InputError', message: expect.stringContaining(message) }),
    );
});
