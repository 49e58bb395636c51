import { constants, deflateSync, gzipSync, zstdCompressSync } from 'node:zlib';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/index.ts';
import { listLayers, readGrid, readMap } from '../../../src/lib/maps/index.ts';
import { cellsOf } from '../../support/maps.ts';

const PACKERS = { '': (bytes) => bytes, gzip: gzipSync, zlib: deflateSync, zstd: zstdCompressSync };
const base64 = (ids, compression) => PACKERS[compression](Buffer.from(Uint32Array.from(ids).buffer)).toString('base64');
const tmx = (body, more = 'orientation="orthogonal"') =>
  `<?xml version="1.0"?>\n<map ${more}><tileset firstgid="1" source="gone.tsx"/>${body}</map>`;
const layer = (data, size = 'width="2" height="1"', name = 'a') => `<layer name="${name}" ${size}>${data}</layer>`;
const csv = (text) => `<data encoding="csv">${text}</data>`;
const packed = (text, compression) => `<data encoding="base64" compression="${compression}">\n  ${text}\n</data>`;
const json = (layers, more = {}) =>
  JSON.stringify({ ...more, layers: layers.map((own) => ({ type: 'tilelayer', name: 'a', ...own })) });

test('every encoding of a layer gives its tile ids, without the flip bits', async () => {
  const anyTile = fc.tuple(fc.oneof(fc.nat(5), fc.nat(2 ** 28 - 1)), fc.nat(15));
  const anyRows = fc
    .integer({ min: 1, max: 6 })
    .chain((width) => fc.array(fc.array(anyTile, { minLength: width, maxLength: width }), { minLength: 1 }));
  const property = fc.property(anyRows, (rows) => {
    const [width, height] = [rows[0].length, rows.length];
    const ids = rows.flat().map(([id, flips]) => id + flips * 2 ** 28);
    const datas = [
      csv(`\r\n${ids.join(',\r\n')}\r\n`),
      `<data>${ids.map((id) => (id ? `<tile gid="${id}"/>` : '<tile/>')).join('')}</data>`,
    ];
    const files = [json([{ width, height, data: ids }])];
    for (const compression of Object.keys(PACKERS)) {
      datas.push(packed(base64(ids, compression), compression));
      files.push(json([{ width, height, encoding: 'base64', compression, data: base64(ids, compression) }]));
    }
    files.push(...datas.map((data) => tmx(layer(data, `width="${width}" height="${height}"`))));
    for (const file of files) expect(cellsOf(readMap(file))).toEqual(rows.map((row) => row.map(([id]) => String(id))));
  });
  await fc.assert(property, { numRuns: 25 });
});

const zstdWithChecksum = (bytes) => zstdCompressSync(bytes, { params: { [constants.ZSTD_c_checksumFlag]: 1 } });
test.each([
  ['gzip', gzipSync],
  ['zlib', deflateSync],
  ['zstd', zstdWithChecksum],
])('%s data with one wrong bit is refused, or still gives the right tiles', (compression, pack) => {
  const refusals = new Set();
  for (const width of [1, 2, 7, 8, 9, 16, 27]) {
    const ids = Array.from({ length: width }, (_, index) => (index * 7919) % 1009);
    const sound = pack(Buffer.from(Uint32Array.from(ids).buffer));
    const read = (bytes) =>
      cellsOf(readMap(tmx(layer(packed(bytes.toString('base64'), compression), `width="${width}" height="1"`)))).join();
    expect(read(sound)).toBe(ids.join());
    for (let at = 0; at < sound.length; at++) {
      const damaged = Buffer.from(sound);
      damaged[at] ^= 1 << (at % 8);
      let tiles;
      try {
        tiles = read(damaged);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        refusals.add(error.message);
        continue;
      }
      expect(tiles).toBe(ids.join());
    }
  }
  expect(refusals).toContain(`The ${compression} data of layer "a" is damaged: its checksum is wrong.`);
});

test.each(['gzip', 'zlib', 'zstd'])('a large %s layer is unpacked whole', (compression) => {
  const ids = Array.from({ length: 300 * 300 }, (_, index) => (index * index) % 1009);
  const map = readMap(tmx(layer(packed(base64(ids, compression), compression), 'width="300" height="300"')));
  expect(cellsOf(map).join()).toBe(ids.join());
});

test('layers are found inside groups, by name or by path, and the first is the default', () => {
  const named = (name, id) => layer(csv(id), 'width="1" height="1"', name);
  const file = `\n ${tmx(`<objectgroup name="o"/><group name="g"><group name="h">${named('a &amp; b', 1)}</group>${named('c', 2)}</group>${named('d', 3)}${named('d', 4)}`)}`;
  expect(listLayers(file)).toEqual(['g/h/a & b', 'g/c', 'd', 'd (2)']);
  const wanted = [undefined, 'c', 'g/c', 'd', 'd (2)'];
  expect(wanted.map((name) => readMap(Buffer.from(`\uFEFF${file}`, 'utf16le'), { layer: name }).terrains[0])).toEqual([
    ...'12234',
  ]);
  expect(() => readMap(file, { layer: 'o' })).toThrow(
    'options.layer is "o", but the map\'s tile layers are "g/h/a & b", "g/c"',
  );
  expect(listLayers('..#')).toEqual([]);
  expect(() => readGrid(file)).toThrow('use readMap');
});

test('an infinite map is the box round its chunks, and its layers line up', () => {
  const chunks = [
    { x: -2, y: -1, width: 2, height: 1, data: [1, 2] },
    { x: 0, y: 1, width: 2, height: 1, data: [3, 4] },
  ];
  const tags = chunks.map(({ x, y, data }) => `<chunk x="${x}" y="${y}" width="2" height="1">${data.join()}</chunk>`);
  const files = [
    json([{ chunks }, { name: 'b', chunks: [chunks[1]] }], { infinite: true }),
    tmx(layer(csv(tags.join(''))) + layer(csv(tags[1]), '', 'b'), 'infinite="1"'),
  ];
  for (const file of files) {
    expect(cellsOf(readMap(file)).map((row) => row.join(''))).toEqual(['1200', '0000', '0034']);
    expect(cellsOf(readMap(file, { layer: 'b' })).map((row) => row.join(''))).toEqual(['0000', '0000', '0034']);
    expect(readMap(file).origin).toEqual({ x: -2, y: -1 });
  }
});

const chunk = (x) => ({ x, y: 0, width: 1, height: 1, data: [1] });
const bomb = (compression) =>
  tmx(layer(packed(PACKERS[compression](Buffer.alloc(2 ** 22)).toString('base64'), compression)));
test.each([
  ['hexagonal', tmx('', 'orientation="hexagonal"')],
  ['staggered', json([], { orientation: 'staggered' })],
  ['no tile layer', tmx('<objectgroup/>')],
  ['tileset', '<tileset name="t"/>'],
  ['not a Tiled map', '<svg/>'],
  ['not a Tiled map', '{"width":1}'],
  ['XML is damaged: Missing end tag for element layer (line 2', tmx('<layer>')],
  ['XML is damaged', '<!DOCTYPE map [<!ENTITY a "b">]><map>&a;</map>'],
  ['nest too deeply', tmx('<group>'.repeat(50_000))],
  ['64 deep', tmx('<group>'.repeat(70) + '</group>'.repeat(70))],
  ['JSON is damaged', '{"layers":[}'],
  ['"layers" must be an object', '{"layers":[null]}'],
  ['holds 1 tiles, not 2', tmx(layer(csv('1')))],
  ['more than its 2 tiles', tmx(layer(csv('1,2,3')))],
  ['Tile (1, 0) of layer "a" must be a tile id, but it is "x"', tmx(layer(csv('1,x')))],
  ['must be a tile id, but it is -1', json([{ width: 1, height: 1, data: [-1] }])],
  ['must be a list of tiles', tmx(layer(''))],
  ['not valid Base64', tmx(layer(packed('!!', '')))],
  ['compression of layer "a"', tmx(layer(packed('AAAA', 'lzma')))],
  ['gzip data of layer "a" is damaged', tmx(layer(packed(base64([1, 2], 'gzip').slice(0, 16), 'gzip')))],
  ['zstd data of layer "a" is damaged', tmx(layer(packed(base64([1, 2], ''), 'zstd')))],
  [
    'far more memory',
    tmx(layer(packed(Buffer.from([0x28, 0xb5, 0x2f, 0xfd, 0, 0xa0, 1, 0, 0]).toString('base64'), 'zstd'))),
  ],
  ['more than its 2 tiles', bomb('gzip')],
  ['more than its 2 tiles', bomb('zstd')],
  [
    'width of layer "a" must be a whole number from 1 to 4096',
    tmx(layer(packed('!!', 'gzip'), 'width="99999" height="9"')),
  ],
  ['span 1000001 × 1', json([{ chunks: [chunk(0), chunk(-1e6)] }], { infinite: true })],
  ['overlap', json([{ chunks: [chunk(0), chunk(0)] }], { infinite: true })],
  ['no chunks', json([{ chunks: [] }], { infinite: true })],
])('a file is refused with “%s”', (message, file) => {
  expect(() => readMap(file)).toThrow(InputError);
  expect(() => readMap(file)).toThrow(message);
});
