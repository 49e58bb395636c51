import { expect, test } from 'vitest';
import { TOWN, withClosed } from '../../../src/components/roads/world/networks.ts';
import { InputError } from '../../../src/lib/index.ts';
import { readNetwork, writeNetwork } from '../../../src/lib/roads/index.ts';

const network = withClosed({ ...TOWN, roads: TOWN.roads.with(0, { ...TOWN.roads[0], via: [{ x: 1, y: 2 }] }) }, [1]);
const text = writeNetwork(network);
const changed = (change) => JSON.stringify({ ...JSON.parse(text), ...change });

test('a network comes back as it was, from text or from the bytes that Windows saves', () => {
  const windows = `\uFEFF${text.replaceAll('\n', '\r\n')}`;
  for (const data of [text, Buffer.from(windows), Buffer.from(windows, 'utf16le'), changed({ note: 'mine' })])
    expect(readNetwork(data)).toEqual(network);
});

test.each([
  [text.slice(0, 200), 'not JSON'],
  ['null', 'not a road network'],
  [changed({ version: 2 }), 'newer than this library'],
  [changed({ roads: [{ id: 0 }] }), 'network.roads[0].from must be given'],
  [' '.repeat(3 * 2 ** 20), 'the limit is 2 MB'],
])('bad file %# is refused with its cause', (data, message) => {
  expect(() => readNetwork(data)).toThrow(InputError);
  expect(() => readNetwork(data)).toThrow(message);
});
