import { createSoftBody } from 'moving-parts/soft-body';

// Metres, kilograms and seconds, with y up.
const jelly = createSoftBody({
  width: 0.6,
  height: 0.4,
  columns: 4,
  rows: 3,
  youngModulus: 50_000,
  poissonRatio: 0.4,
  density: 1000,
  gravity: { x: 0, y: -9.8 },
  damping: 0.01,
  walls: [{ point: { x: 0, y: 0 }, normal: { x: 0, y: 1 } }],
});

// A point is always named by where it lies at rest. Follow
// the ones that you draw, such as the vertices of a sprite.
const corners = jelly.follow([
  { x: 0, y: 0 },
  { x: 0.6, y: 0 },
  { x: 0.6, y: 0.4 },
  { x: 0, y: 0.4 },
]);

// Lift it by the middle of its top, and then let go.
const top = { x: 0.3, y: 0.4 };
const hand = jelly.pin(top, top);
for (let frame = 1; frame <= 60; frame++) {
  hand.moveTo({ x: 0.3, y: 0.4 + frame / 120 });
  jelly.step(1 / 60);
}
export const lifted = corners();

hand.release();
for (let frame = 0; frame < 120; frame++) jelly.step(1 / 60);
export const landed = corners();
