import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { columnsOf, randomThrusters } from '../../../src/benchmarks/thrusters/oracles.ts';
import { plusTriple, dotTriple, magnitudeTriple } from '../../../src/lib/geometry/index.ts';
import { createRandom } from '../../../src/lib/random/index.ts';
import { wrenchOf } from '../../../src/lib/thrusters/index.ts';
import {
  blendTwoSamples,
  coverageOf,
  createErrorCarrier,
  nearestSample,
  pseudoInverse,
  pseudoInverseThrottles,
  pseudoInverseVolume,
  sampleThrottles,
  targetOval,
} from '../../../src/lib/thrusters/internal.ts';
import { gridThruster } from '../../support/ships.ts';

const thrusters = randomThrusters(6, 3);
const samples = sampleThrottles(thrusters, 100, createRandom(1));
const wanted = wrenchOf(thrusters, [0.4, 0.5, 0.6, 0.5, 0.3, 0.5]);
const missOf = ({ throttles }) => magnitudeTriple(plusTriple(wrenchOf(thrusters, throttles), wanted, -1));

test('a blend beats the nearest sample, and carried errors beat it on average', () => {
  const nearest = missOf(nearestSample(samples, wanted));
  expect(nearest).toBe(Math.min(...samples.map(missOf)));
  expect(missOf(blendTwoSamples(samples, wanted))).toBeLessThan(nearest);
  const carry = createErrorCarrier(samples);
  const frames = Array.from({ length: 200 }, () => carry(wanted).throttles);
  const throttles = thrusters.map((_, index) => frames.reduce((sum, frame) => sum + frame[index], 0) / 200);
  expect(missOf({ throttles })).toBeLessThan(nearest / 5);
});

test('biased samples put two throttles in three at an end', () => {
  const all = sampleThrottles(thrusters, 1000, createRandom(1), true).flatMap(({ throttles }) => throttles);
  expect(all.filter((throttle) => throttle % 1 === 0).length / all.length).toBeCloseTo(2 / 3, 1);
});

test('the pseudo-inverse meets Penrose’s conditions, at any rank', async () => {
  await fc.assert(
    fc.property(fc.array(gridThruster, { maxLength: 6 }), (ship) => {
      const columns = columnsOf(ship);
      const rows = pseudoInverse(columns);
      const mix = (vectors, weights) =>
        vectors.reduce((sum, vector, at) => plusTriple(sum, vector, weights[at]), [0, 0, 0]);
      for (const [j, column] of columns.entries()) {
        const product = rows.map((row) => dotTriple(row, column));
        expect(product).toEqual(columns.map((other) => expect.closeTo(dotTriple(rows[j], other), 7)));
        expect(magnitudeTriple(plusTriple(mix(columns, product), column, -1))).toBeLessThan(1e-7);
        expect(magnitudeTriple(plusTriple(mix(rows, product), rows[j], -1))).toBeLessThan(1e-7);
      }
    }),
  );
});

test('the pseudo-inverse keeps zeros at full rank, but asks for negative throttle', () => {
  const throttles = pseudoInverseThrottles(thrusters, [0, 0, 1]);
  const wrench = columnsOf(thrusters).reduce((sum, column, at) => plusTriple(sum, column, throttles[at]), [0, 0, 0]);
  expect(wrench).toEqual([0, 0, 1].map((part) => expect.closeTo(part, 12)));
  expect(Math.min(...throttles)).toBeLessThan(0);
});

test('with three controls the pseudo-inverse reaches the whole box', () => {
  const limits = [
    [-1, 1],
    [-1, 2],
    [-0.5, 0.5],
  ];
  expect(
    pseudoInverseVolume(
      [
        [2, 0, 0],
        [1, 1, 0],
        [0, 1, 3],
      ],
      limits,
    ),
  ).toBeCloseTo(6 * 2 * 3 * 1, 9);
});

test('coverage is the share of the oval’s area', () => {
  const target = [
    [1, 1],
    [1, 3],
    [2, 2],
  ];
  const upperHalf = [
    { x: -9, y: 0 },
    { x: 9, y: 0 },
    { x: 9, y: 9 },
    { x: -9, y: 9 },
  ];
  expect(Math.abs(coverageOf(upperHalf, target, 2) - 0.75)).toBeLessThan(0.01);
  expect(coverageOf(targetOval(target, 0), target, 0)).toBeGreaterThan(0.99);
  expect(coverageOf([{ x: 0, y: 0 }], target, 0)).toBe(0);
});
