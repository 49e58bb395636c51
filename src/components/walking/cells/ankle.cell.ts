import type { Vec2 } from 'moving-parts';

// Where the ankle is, from the hip,
// as the phase runs from 0 to 1.
// A leg is 1 long, and y is up.
// A foot is down at y = -0.89.
// The body moves 1.16 in each cycle.
export function ankle(phase: number): Vec2 {
  const angle = 2 * Math.PI * phase;
  return {
    x: -0.29 * Math.sin(angle),
    y: -0.89 - 0.15 * Math.cos(angle),
  };
}
