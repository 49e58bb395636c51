import {
  createWalker,
  GAITS,
  solveTwoBone,
} from 'moving-parts/walking';

// One limb, in any units. With y up, bend 1 is the knee of a
// figure that faces right. With y down, that is bend -1.
export const { joint, end, reached } = solveTwoBone({
  root: { x: 0, y: 90 },
  target: { x: 20, y: 10 },
  upper: 45,
  lower: 45,
  bend: 1,
});

// A whole figure. Its legs are 1 long and y points up, so
// scale your ground on the way in and the pose on the way out.
const walker = createWalker((x) => 0.3 * Math.sin(x));
let state = walker.start(0);
for (let frame = 0; frame < 300; frame++) {
  const gait = frame < 120 ? GAITS.walk : GAITS.run;
  state = walker.step(state, { speed: 1, gait }, 1 / 60);
}
// Join hip, knee, ankle, heel and toe with lines.
export const { hip, neck, head, legs, arms } =
  walker.pose(state);
