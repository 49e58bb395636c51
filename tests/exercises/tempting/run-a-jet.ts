import { eulerStep } from '../../../src/lib/particles/internal.ts';

/** By the terminal velocity, and not by keep, coast and fall. */
function drift({ x, v }, g, k, dt) {
  if (k === 0) return { x: x + v * dt + (g * dt * dt) / 2, v: v + g * dt };
  const [terminal, keep] = [g / k, Math.exp(-k * dt)];
  return { x: x + terminal * dt + ((v - terminal) * (1 - keep)) / k, v: terminal + (v - terminal) * keep };
}

function runner({ step = drift, headStart = true, nozzleAtBirth = true, first = 1 }) {
  return {
    runJet({ rate, velocity, gravity, drag, nozzleSpeed }, frames) {
      const move = ([x, y], dt) => [step(x, 0, drag, dt), step(y, gravity, drag, dt)];
      let [particles, now, next] = [[], 0, first];
      for (const dt of frames) {
        particles = particles.map((one) => move(one, dt));
        for (now += dt; next / rate <= now; next++) {
          const across = { x: nozzleSpeed * (nozzleAtBirth ? next / rate : now), v: velocity.x };
          particles.unshift(move([across, { x: 0, v: velocity.y }], headStart ? now - next / rate : 0));
        }
      }
      return particles.map(([across, down]) => ({ x: across.x, y: down.x }));
    },
  };
}

export const tempting = {
  'births on time, with Euler’s method': runner({ step: eulerStep }),
  'an exact velocity, and a straight move': runner({
    step: (one, g, k, dt) => ({ x: one.x + one.v * dt, v: drift(one, g, k, dt).v }),
  }),
  'no head start': runner({ headStart: false }),
  'starting from where the nozzle is now': runner({ nozzleAtBirth: false }),
  'a particle at time 0': runner({ first: 0 }),
};

export const alsoRight = { 'drifting at the terminal velocity, newest first': runner({}) };
