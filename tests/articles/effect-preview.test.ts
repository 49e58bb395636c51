import { expect, test } from 'vitest';
import { EFFECTS, FIRE, STILL_AT } from '../../src/components/particles/world/effects.ts';
import { previewOf } from '../../src/components/particles/world/preview.ts';
import { createParticles, type Emitter } from '../../src/lib/particles/index.ts';

const burst = (time, count, life): Emitter => ({ bursts: [{ time, count }], life });
const EXPLOSION = [burst(0, 1, [0.15, 0.15]), burst(0, 200, [0.6, 1.2]), burst(0.2, 30, [1, 2])];

function start(emitters) {
  const { effect, age } = previewOf({ emitters });
  const particles = createParticles(effect);
  particles.step(age);
  return particles;
}

test.each([
  ['one burst', [burst(0, 50, [1, 1])], 1],
  ['a late burst', [burst(20, 50, [1, 1])], 1],
  ['a rare burst', [{ ...burst(0, 50, [1, 1]), repeat: 4 }], 1],
  ['a burst over a fire', [FIRE, burst(0, 50, [0.5, 1])], 2],
  ['an explosion', EXPLOSION, 2],
])('%s is in its still, and is seen whole within five seconds', (_, emitters, inStill) => {
  const particles = start(emitters);
  expect(particles.layers.filter(({ count }) => count > 0).length).toBeGreaterThanOrEqual(inStill);
  const seen = new Set();
  for (let frame = 0; frame < 300; frame++) {
    const before = particles.layers.map(({ count }) => count);
    particles.step(1 / 60);
    particles.layers.forEach(({ count }, index) => count > before[index] && seen.add(index));
  }
  expect(seen.size).toBe(emitters.length);
});

test('an explosion is over before it replays, and other effects are left as they are', () => {
  expect(previewOf({ emitters: EXPLOSION }).replay).toBeGreaterThan(2.2);
  for (const effect of Object.values(EFFECTS))
    expect(previewOf(effect)).toMatchObject({ effect, replay: null, age: STILL_AT });
});
