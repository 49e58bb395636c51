import { bounce, rollMarble, type Marble } from '../../../lib/collisions/index.ts';
import type { Vec2 } from '../../../lib/geometry/index.ts';

export const HALF = { x: 5, y: 3.5 };
export const CUP = { x: 3.3, y: 1.8 };
export const STEEPEST = 0.25;
/** Left alone at this tilt, the marble rounds the first ridge and ends in the hollow. */
export const FIRST_TILT = { x: 0.1, y: 0.12 };
const RADIUS = 0.2;

const mound = (squared: number, width: number): number => Math.exp(-squared / (width * width));

/** A rim, two ridges that make a zigzag, a hollow to fall into and a cup to reach. */
export function courseHeight(x: number, y: number): number {
  const rim = 0.9 * (Math.max(0, Math.abs(x) - HALF.x + 0.9) ** 2 + Math.max(0, Math.abs(y) - HALF.y + 0.9) ** 2);
  const ridges =
    0.62 *
    (mound((x + 1.7) ** 2 + Math.max(0, y - 0.3) ** 2, 0.55) + mound((x - 1.6) ** 2 + Math.min(0, y + 0.3) ** 2, 0.55));
  return (
    rim + ridges - 0.3 * mound(x ** 2 + (y + 0.2) ** 2, 0.75) - 0.4 * mound((x - CUP.x) ** 2 + (y - CUP.y) ** 2, 0.7)
  );
}

export const DROPPED: Marble = {
  position: { x: -3.6, y: -1.8, z: 1.4 },
  velocity: { x: 0, y: 0, z: 0 },
  radius: RADIUS,
};

/** Tilting the board is the same as tilting gravity. */
export function roll(marble: Marble, tilt: Vec2, dt: number): Marble {
  const gravity = { x: 9.8 * tilt.x, y: 9.8 * tilt.y, z: -9.8 * Math.sqrt(1 - tilt.x ** 2 - tilt.y ** 2) };
  let { position, velocity } = rollMarble(
    marble,
    { surface: courseHeight, gravity, restitution: 0.5, rollingFriction: 0.04 },
    dt,
  );
  // Rocking the board can pump it over the rim, so there is a fence of glass.
  for (const axis of ['x', 'y'] as const) {
    const [side, fence] = [Math.sign(position[axis]), HALF[axis] - RADIUS];
    if (Math.abs(position[axis]) <= fence) continue;
    position = { ...position, [axis]: side * fence };
    velocity = bounce(velocity, { x: 0, y: 0, z: 0, [axis]: -side }, { restitution: 0.3 });
  }
  return { ...marble, position, velocity };
}
