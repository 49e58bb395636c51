// What the two articles on triangles say of their figures.
import { wcagLuminance } from 'culori';
import { expect, test } from 'vitest';
import { meanRatio, rowsOf } from '../../src/components/benchmarks/summary.ts';
import growth from '../../bench/results/raster/growth.json';
import large from '../../bench/results/raster/large.json';
import type { SuiteResults } from '../../src/components/benchmarks/results.ts';
import { fourWays, isSame } from '../../src/components/raster/world/eight-images.ts';
import { PANEL_WEIGHTS } from '../../src/components/raster/world/panel-weights.ts';
import { ownersOf, pairOf } from '../../src/components/raster/world/shared-edge.ts';
import { EDGE_COLORS } from '../../src/components/raster/world/sprites.ts';
import { drawTerrain, MORNING } from '../../src/components/raster/world/draw-terrain.ts';
import { ISLAND } from '../../src/components/raster/world/island.ts';
import { TILES, VERTICES } from '../../src/components/raster/world/mesh.ts';
import { paintPixels } from '../../src/components/raster/world/triangle.ts';
import { pixelAt, roundEach, roundTogether, throughPremultiplied } from '../../src/lib/raster/internal.ts';
import { pixelsOf } from '../support/raster.ts';

test('the island is covered by two shapes whose weights point at the right vertices, in six ramps', () => {
  const { image, ramps } = drawTerrain(ISLAND, MORNING, 'Colours');
  expect(ramps).toBe(6);
  expect(pixelsOf(image).every(([x, y]) => pixelAt(image, x, y)[3] === 255)).toBe(true);
  for (const { weights, at, corners } of TILES) {
    const mix = (axis) =>
      corners.reduce((sum, vertex, k) => sum + (pixelAt(weights, 7, 7)[k] / 255) * VERTICES[vertex][axis], 0);
    expect(Math.hypot(mix('x') - at.x - 7.5, mix('y') - at.y - 7.5)).toBeLessThan(0.1);
  }
});

test('the small numbers in the prose hold', () => {
  const weights = [84.6, 84.6, 85.8].map((weight) => weight / 255);
  expect(roundEach(weights)).toEqual([85, 85, 86]);
  expect(roundTogether(weights).toSorted()).toEqual([84, 85, 86]);
  expect(wcagLuminance('rgb(128,128,128)')).toBeCloseTo(0.22, 2);
  const stored = throughPremultiplied(paintPixels({ width: 256, height: 1 }, (level) => [level, 0, 0, 8]));
  expect(new Set(stored.data.filter((_, at) => at % 4 === 0)).size).toBe(9);
  expect(pixelAt(PANEL_WEIGHTS, 77, 14)[0]).toBeGreaterThan(245);
  for (const weight of pixelAt(PANEL_WEIGHTS, 79, 86).slice(0, 3)) expect(Math.abs(weight - 85)).toBeLessThan(3);
});

test('the recorded times say what the prose says', () => {
  const time = (name, size) =>
    rowsOf(growth as SuiteResults).find((row) => row.contender === name && row.size === size).milliseconds.median;
  expect(time('new ramps', 8)).toBeGreaterThan(2 * time('plain fill', 8));
  expect(time('new ramps', 128)).toBeLessThan(time('plain fill', 128));
  expect(time('kept ramps', 16)).toBeLessThan(time('plain fill', 16));
  expect(meanRatio(large as SuiteResults, 'plain fill')).toBeGreaterThan(4);
  expect(meanRatio(large as SuiteResults, 'kept ramps')).toBeGreaterThan(1);
});

test('only the top-left rule leaves the shared edge without a fault, wherever its ends are', () => {
  const faults = (top, bottom, rule) =>
    ownersOf(pairOf(top, bottom), rule).filter((owner) => owner === 'both' || owner === 'gap');
  expect(new Set(faults(14.5, 5.5, 'both'))).toEqual(new Set(['both']));
  expect(new Set(faults(14.5, 5.5, 'neither'))).toEqual(new Set(['gap']));
  for (const [top, bottom] of pixelsOf({ width: 11, height: 11 }))
    expect(faults(top + 5.5, bottom + 5.5, 'top-left')).toEqual([]);
});

test.each([16, 32, 64])(
  'at %i texels, width − 1 loses the yellow and blue edges, and the stretch mends only that',
  (side) => {
    for (const turned of [false, true]) {
      const verdicts = (sampler) => fourWays(side, turned, sampler).map((image, _, all) => isSame(image, all[0]));
      expect(verdicts('short')).toEqual([true, true, false, true]);
      expect(verdicts('right')).toEqual([true, true, true, false]);
      const short = fourWays(side, turned, 'short')[2];
      const colors = new Set(pixelsOf(short).map(([x, y]) => pixelAt(short, x, y).slice(0, 3).join()));
      expect(EDGE_COLORS.map((color) => colors.has(color.join()))).toEqual([true, false, false, true]);
    }
  },
);
