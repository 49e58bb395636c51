import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { createParticles, drawBitmap, drawSprites, readEffect, writeEffect } from '../../../src/lib/particles/index.ts';

const living = (layer, field) => [...layer[field].subarray(0, layer.count)];
const closeTo = (values) => values.map((value) => expect.closeTo(value, 4));

test('after a stop the living finish, and after a start the stream flows again', () => {
  const dust = createParticles({ emitters: [{ rate: 100 }] });
  dust.step(2.005);
  dust.stop();
  expect([0.5, 0.6].map((dt) => (dust.step(dt), dust.count))).toEqual([50, 0]);
  dust.start();
  dust.step(0.25);
  expect(dust.count).toBe(25);
});

test('an effect that is stopped from the first keeps its opening burst until it starts', () => {
  const bomb = createParticles({ emitters: [{ bursts: [{ time: 0, count: 9 }], speed: [10, 10], direction: 0 }] });
  bomb.stop();
  bomb.step(30);
  expect(bomb.count).toBe(0);
  bomb.start();
  bomb.step(0.5);
  expect(living(bomb.layers[0], 'x')).toEqual(closeTo(Array(9).fill(5)));
});

test('births follow the area under a changing rate, and do not depend on the frames', async () => {
  const spell = fc.record({
    rate: fc.oneof(
      fc.constant(0),
      fc.integer({ min: 1, max: 3000 }).map((tenths) => tenths / 10.07),
    ),
    seconds: fc.integer({ min: 1, max: 100 }).map((hundredths) => hundredths / 100),
    stopped: fc.boolean(),
    burst: fc.nat(40),
  });
  await fc.assert(
    fc.property(fc.array(spell, { minLength: 1, maxLength: 12 }), (spells) => {
      const [whole, cut] = [1, 7].map((frames) => {
        const sparks = createParticles({ emitters: [{ life: [60, 60], speed: [1, 9], spread: 6, size: [0, 600] }] });
        for (const { rate, seconds, stopped, burst } of spells) {
          sparks[stopped ? 'stop' : 'start']();
          sparks.burst(burst);
          for (let frame = 0; frame < frames; frame++) {
            sparks.setRate(rate);
            sparks.step(seconds / frames);
          }
        }
        return sparks.layers[0];
      });
      const due = spells.reduce(
        (sum, { rate, seconds, stopped, burst }) => sum + burst + (stopped ? 0 : rate * seconds),
        0,
      );
      expect(Math.abs(whole.count - due)).toBeLessThanOrEqual(1);
      expect(living(cut, 'x')).toEqual(closeTo(living(whole, 'x')));
      expect(new Set(living(whole, 'x')).size).toBe(whole.count);
    }),
    { numRuns: 60 },
  );
});

test('a rate of less than one a frame, changed in every frame, still gives its particles', () => {
  const drip = createParticles({ emitters: [{ life: [60, 60] }] });
  for (let frame = 0; frame < 601; frame++) {
    drip.setRate(frame % 2 ? 1 : 3);
    drip.step(1 / 60);
  }
  expect(drip.count).toBe(20);
});

test('a burst has a place and a direction of its own, and all can be drawn at once', () => {
  const hits = createParticles({ emitters: [{}, { speed: [10, 10], size: [3] }] });
  hits.burst(1, { emitter: 1 });
  hits.burst(50, { emitter: 1, origin: { x: 7, y: 2 }, direction: 0 });
  expect(living(hits.layers[1], 'size')).toEqual(Array(51).fill(3));
  hits.step(0.5);
  expect(living(hits.layers[1], 'x')).toEqual(closeTo([0, ...Array(50).fill(12)]));
  expect(hits.layers[0].count).toBe(0);
});

test('a bad call names its value, and changes nothing', () => {
  const dust = createParticles({ emitters: [{ rate: 10, life: [2, 2] }] });
  dust.step(0.95);
  expect(() => dust.burst(1.5)).toThrow(/count .* but it is 1.5/);
  expect(() => dust.burst(999_995)).toThrow(/1000005 particles/);
  expect(() => dust.setRate(600_000)).toThrow(/1200000 particles/);
  expect(() => dust.setRate(5, 1)).toThrow(/emitter .* but it is 1/);
  dust.step(1);
  expect(dust.count).toBe(20);
  dust.step(Infinity);
  expect(dust.count).toBe(20);
});

const FLAG = { width: 2, height: 1, data: Uint8ClampedArray.of(200, 100, 0, 255, 0, 0, 200, 255) };
function oneFlag(direction) {
  const emitter = { image: 'flag', sprite: 'spark', size: [4], speed: [1, 1], direction, color: ['#ff80ff'] };
  const flags = createParticles(readEffect(writeEffect({ emitters: [emitter] })), { origin: { x: 2, y: 2 } });
  flags.burst(1);
  return flags.layers;
}

test.each([
  [0, '.... oobb oobb ....'],
  [Math.PI / 2, '.oo. .oo. .bb. .bb.'],
])('a game’s own picture is painted tinted, turned by %f and in proportion', (direction, expected) => {
  const picture = { width: 4, height: 4, data: new Uint8ClampedArray(64) };
  drawBitmap(picture, oneFlag(direction), {}, { flag: FLAG });
  const letters = { '0,0,0': '.', '200,50,0': 'o', '0,0,200': 'b' };
  const pixels = Array.from({ length: 16 }, (_, at) => letters[picture.data.subarray(4 * at, 4 * at + 3).join()]);
  expect(pixels.join('').match(/.{4}/g).join(' ')).toBe(expected);
});

test('drawSprites asks for a game’s own picture by name', () => {
  const drawn = [];
  const context = { save() {}, restore() {}, setTransform() {}, drawImage: (...call) => drawn.push(call) };
  drawSprites(context, oneFlag(0), (_sprite, _color, name) => ({ flag: FLAG })[name]);
  expect(drawn).toEqual([[FLAG, -0.5, -0.25, 1, 0.5]]);
});

test('particles can be born upright', () => {
  const hearts = createParticles(readEffect(writeEffect({ emitters: [{ rate: 10, angle: [0, 0] }] })));
  hearts.step(0.45);
  expect(living(hearts.layers[0], 'angle')).toEqual([0, 0, 0, 0, 0]);
});
