import { expect, test } from 'vitest';
import { InputError } from '../../../src/lib/index.ts';
import { createParticles, drawBitmap, readEffect, writeEffect } from '../../../src/lib/particles/index.ts';

const BUSY = {
  rate: 90,
  bursts: [
    { time: 0, count: 7 },
    { time: 0.25, count: 5 },
  ],
  repeat: 0.5,
  shape: 'disc',
  radius: 9,
  life: [0.4, 1.3],
  spread: 2,
  speed: [20, 90],
  gravity: { x: 5, y: 60 },
  drag: 1.5,
  size: [2, 9, 0],
  spin: [0, 4],
};
const living = (layer, field) => [...layer[field].subarray(0, layer.count)];

function after(emitter, seconds, frames = 1, seed = 0) {
  const particles = createParticles({ emitters: [emitter] }, { seed });
  for (let frame = 1; frame <= frames; frame++) particles.step(seconds / frames, { x: (30 * frame) / frames, y: 0 });
  return particles.layers[0];
}

test.each([7, 90, 432, 3000])('three seconds in %i frames give the particles of one long step', (frames) => {
  const [whole, cut] = [after(BUSY, 3), after(BUSY, 3, frames)];
  expect(cut.count).toBe(whole.count);
  expect(whole.count).toBeGreaterThan(80);
  for (const field of ['x', 'y', 'angle'])
    expect(living(cut, field)).toEqual(living(whole, field).map((value) => expect.closeTo(value, 4)));
  expect(living(after(BUSY, 3, 1, 1), 'x')).not.toEqual(living(whole, 'x'));
});

test('a particle follows the path that tiny Euler steps give, and its lists over life', () => {
  const emitter = {
    bursts: [{ time: 0, count: 1 }],
    life: [4, 4],
    direction: 0.5,
    speed: [80, 80],
    gravity: { x: -3, y: 50 },
    drag: 0.7,
    size: [0, 10, 30],
    alpha: [1, 0],
    color: ['#000000', '#c86400'],
  };
  let [x, y, vx, vy] = [0, 0, 80 * Math.cos(0.5), 80 * Math.sin(0.5)];
  for (let step = 0; step < 3e5; step++)
    [x, y, vx, vy] = [x + vx * 1e-5, y + vy * 1e-5, vx + (-3 - 0.7 * vx) * 1e-5, vy + (50 - 0.7 * vy) * 1e-5];
  const layer = after(emitter, 3, 4);
  expect(['x', 'y', 'size', 'alpha', 'color'].map((field) => layer[field][0])).toEqual([
    expect.closeTo(x, 2),
    expect.closeTo(y, 2),
    20,
    0.25,
    0x964b00,
  ]);
  const angleAt = (seconds) => after({ ...emitter, spin: [0, 4] }, seconds).angle[0];
  expect(Math.abs(angleAt(3) - angleAt(0))).toBeCloseTo(4.5, 4);
});

test('a stream holds rate × life, in the same arrays', () => {
  const particles = createParticles({ emitters: [{ rate: 500, life: [2, 2] }] });
  const { x } = particles.layers[0];
  for (let frame = 0; frame < 300; frame++) particles.step(0.017);
  expect(Math.abs(particles.layers[0].count - 1000)).toBeLessThanOrEqual(1);
  expect(particles.layers[0].x).toBe(x);
});

test.each([
  ['point', 0],
  ['line', 5],
  ['disc', 20 / 3],
  ['ring', 10],
])('births on a %s have the right mean distance', (shape, mean) => {
  const layer = after({ bursts: [{ time: 0, count: 4000 }], shape, radius: 10 }, 0.5);
  const total = living(layer, 'x').reduce((sum, x, at) => sum + Math.hypot(x, layer.y[at]), 0);
  expect(Math.abs(total / 4000 - mean)).toBeLessThan(0.15);
});

test('light adds, smoke covers, and a particle off the edge is cut off', () => {
  const painted = (blend, x) => {
    const picture = { width: 21, height: 21, data: new Uint8ClampedArray(4 * 441).fill(100) };
    drawBitmap(
      picture,
      [after({ bursts: [{ time: 0, count: 1 }], size: [20], alpha: [0.5], color: ['#c80000'], blend }, 0)],
      { x: x - 30, y: 10.5 },
    );
    return (column) => [...picture.data.subarray(4 * (210 + column), 4 * (211 + column))];
  };
  expect([painted('add', 10.5)(10), painted('cover', 10.5)(10)]).toEqual([
    [200, 100, 100, 100],
    [150, 50, 50, 100],
  ]);
  expect([painted('add', 0.5)(0)[0], painted('add', 0.5)(20)[0]]).toEqual([200, 100]);
});

const file = (emitter, version = 1) => JSON.stringify({ format: 'moving-parts/effect', version, emitters: [emitter] });

test('a file of version 1 opens, and comes back whole', () => {
  const effect = readEffect(file(BUSY));
  expect(effect.emitters[0]).toMatchObject(BUSY);
  expect(readEffect(writeEffect(effect))).toEqual(effect);
});

test.each([
  ['{', 'not JSON'],
  ['{"format":"moving-parts/ship"}', 'not an effect'],
  [file({}, 2), 'newer'],
  [file({ colour: ['#ffffff'] }), '"colour"'],
  [file({ color: ['red'] }), 'color[0]'],
  [file({ life: [2, 1] }), 'life[1]'],
  [file({ size: [] }), 'size'],
  [file({ rate: '5' }), 'rate'],
  [file({ rate: 1e9 }), 'limit is 1000000'],
  [file({ bursts: [{ time: 0, count: 1e5 }], repeat: 0.01 }), 'limit is 1000000'],
])('bad file %# is refused with its cause', (text, message) => {
  expect(() => readEffect(text)).toThrow(InputError);
  expect(() => readEffect(text)).toThrow(message);
});
