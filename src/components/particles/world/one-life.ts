import { magnitude, minus, scale, type Vec2 } from '../../../lib/geometry/index.ts';
import { createParticles } from '../../../lib/particles/index.ts';

const TENTHS = 29;
/** Layers hold no velocities, so each is measured over this many seconds. */
const INSTANT = 0.005;

/** Where one particle is, and how it moves, at each tenth of a second after its birth. */
export function lifeOfOne(launch: Vec2, gravity: number, drag: number): { at: Vec2; velocity: Vec2 }[] {
  const speed = magnitude(launch);
  const particles = createParticles({
    emitters: [
      {
        bursts: [{ time: 0, count: 1 }],
        life: [3, 3],
        direction: Math.atan2(launch.y, launch.x),
        speed: [speed, speed],
        gravity: { x: 0, y: gravity },
        drag,
      },
    ],
  });
  function placeAfter(seconds: number): Vec2 {
    particles.step(seconds);
    const [{ x, y }] = particles.layers;
    return { x: x[0], y: y[0] };
  }
  return Array.from({ length: TENTHS }, () => {
    const [before, at] = [placeAfter(0.1 - INSTANT), placeAfter(INSTANT)];
    return { at, velocity: scale(minus(at, before), 1 / INSTANT) };
  });
}
