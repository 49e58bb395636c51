import { readFileSync } from 'node:fs';
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { restoreState, storeState } from '../../src/components/kit/state/definition.ts';
import { readLink } from '../../src/components/kit/state/link.ts';
import { readDraft, writeDraft } from '../../src/components/pathfinding/editor/draft-file.ts';
import { changeLayer, openLayer, paintLayer, withLook } from '../../src/components/pathfinding/editor/draft.ts';
import { searchMap } from '../../src/components/pathfinding/editor/search-map.ts';
import { EDITOR } from '../../src/components/pathfinding/editor/stored-draft.ts';
import { costProblem, readCost } from '../../src/components/pathfinding/world/cost-text.ts';
import { GROUND_LAYER, sampleTiledFile } from '../../src/components/pathfinding/world/sample-tiled.ts';
import { readGrid } from '../../src/lib/maps/index.ts';
import { writeGrid } from '../../src/lib/maps/internal.ts';
import { keptLinks, keptWork } from '../saved/kept.ts';

const SAMPLE = readFileSync('tests/fixtures/files/map.1.json', 'utf8');
const definition = { ...EDITOR, id: 'editor', initial: readDraft(SAMPLE, false).draft };
const tiled = (layers) => JSON.stringify({ layers: layers.map((layer) => ({ type: 'tilelayer', ...layer })) });

test.each([true, false])('the kept sample opens whole in either editor (%s)', (withRates) => {
  const { draft } = readDraft(SAMPLE, withRates);
  expect(JSON.parse(writeDraft(draft))).toEqual(JSON.parse(SAMPLE));
  expect(readGrid(SAMPLE).terrains).toEqual(['6', '1', '2']);
  // One straight step into the water, one out of it, and two diagonals over grass.
  expect(searchMap({ ...draft, ...draft.layers[1] }).route.cost).toBeCloseTo(7 + 1.5 + 2 * 1.5 * Math.SQRT2, 9);
});

test('each layer keeps its own paint, looks and costs, in the file and in storage', async () => {
  let { draft } = readDraft(await sampleTiledFile().text(), true);
  const apply = (change) => (draft = { ...draft, ...change });
  apply({ goal: { x: 3, y: 4 } });
  apply(changeLayer(draft, ({ rates }) => ({ rates: rates.with(1, 2.5) })));
  const ground = draft.layers[0];
  apply(openLayer(draft, 1));
  apply(changeLayer(draft, (layer) => paintLayer(layer, 'fire', { from: draft.goal, to: draft.start, size: 1 })));
  apply(changeLayer(draft, (layer) => withLook(layer, 0, 'bridge')));
  expect(draft).toMatchObject({
    goal: { x: 3, y: 4 },
    layers: [ground, { name: 'Collision', kinds: ['bridge', 'grass', 'fire'], rates: [0.5, 1, 50] }],
  });
  expect(readDraft(writeDraft(draft), false)).toEqual({ draft });
  const stored = JSON.parse(JSON.stringify(storeState(definition, draft)));
  expect(restoreState(definition, stored)).toEqual({ ok: true, state: draft });
});

test('a cost that the reader gave outlasts a change of look', () => {
  expect(withLook(definition.initial.layers[1], 3, 'bridge').rates).toEqual([1.5, null, 50, 7]);
});

test('links and work from before layers lose nothing', () => {
  const isEditor = ({ figure, version }) => ['editor', 'tiled-editor'].includes(figure) && version === 1;
  const links = keptLinks().filter(isEditor);
  const work = keptWork().filter(isEditor);
  expect([links.length, work.length]).toEqual([2, 2]);
  for (const old of [
    ...links.map(({ hash }) => (readLink(hash) as { stored }).stored),
    ...work.map(({ value }) => JSON.parse(value)),
  ]) {
    const { state } = restoreState(definition, old) as { state };
    const { layers, start, goal } = storeState(definition, state).state as { layers; start; goal };
    expect({ ...layers[0], start, goal }).toEqual(old.state);
  }
});

test('the village, saved as plain tile ids, opens with its grass as grass', () => {
  const [{ map, kinds }] = readDraft(writeGrid(GROUND_LAYER).text, true).draft.layers;
  expect(kinds[map.terrains.indexOf('1')]).toBe('grass');
  expect(readDraft('1,1,1\n1,0,2', true).draft.layers[0].kinds).toEqual(['wall', 'grass', 'grass']);
});

test('layers that are damaged or past the limits are left out, and named', () => {
  const tiny = (name, data = [1]) => ({ name, width: 1, height: 1, data });
  const damaged = readDraft(tiled([tiny('a'), tiny('b', [1, 2]), tiny('c')]), true);
  expect(damaged.draft.layers.map(({ name }) => name)).toEqual(['a', 'c']);
  expect(damaged.leftOut).toMatch(/Only 2 of the file’s 3 layers.*"b".*more than its 1 tiles/);
  const many = readDraft(tiled(Array.from({ length: 300 }, (_, index) => tiny(`n${index}`))), true);
  expect(many.leftOut).toMatch(/Only 256 of the file’s 300 layers.*"n256"/);

  const data = deflateSync(Buffer.alloc(4 * 4096 ** 2), { level: 1 }).toString('base64');
  const huge = { width: 4096, height: 4096, encoding: 'base64', compression: 'zlib', data };
  const large = readDraft(tiled([tiny('a'), { ...huge, name: 'b' }, { ...huge, name: 'c', data: 'not read' }]), true);
  expect(large.leftOut).toMatch(/Only 2 of.*"c".*33,554,432 tiles/);
}, 30_000);

test('a link cannot ask for more tiles than the editor holds', () => {
  const layer = { width: 4096, height: 4096, terrains: ['.'], kinds: ['grass'], runs: [0, 4096 ** 2] };
  const state = { layers: [layer, layer, layer], open: 0, start: { x: 0, y: 0 }, goal: { x: 1, y: 1 } };
  expect(restoreState(definition, { version: 2, state }).ok).toBe(false);
});

test.each([
  ['"look": "water"', '"look": "lava"', 'The look of terrain "2" must be one of'],
  ['"00000"', '"00020"', 'Tile (3, 2) of layers[0]'],
  ['"cost": 7', '"cost": "7"', 'The cost of terrain "2" must be a number from 0.01'],
  ['"x": 4', '"x": 5', 'goal (5, 0) is off the 5 × 3 map'],
])('a file with %s changed to %s is refused', (good, bad, message) => {
  expect(() => readDraft(SAMPLE.replace(good, bad), true)).toThrow(message);
});

test('a comma in a cost is read wherever it can mean only one thing', () => {
  const typed = ['1,5', '0,125', '1234,567', '1,000,000', '1,000.5', '1 000', '1,000', '1,2,3'];
  expect(typed.map(readCost)).toEqual([1.5, 0.125, 1234.567, 1e6, 1000.5, 1000, undefined, undefined]);
  expect(costProblem('2,500')).toContain('could mean 2500 or 2.5');
});
