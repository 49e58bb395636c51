import { GAITS } from '../../src/lib/walking/index.ts';

/** Poses every `dt`, while each order is obeyed for its time. */
export function walkThrough(walker, x, orders, dt) {
  let state = walker.start(x);
  const poses = [walker.pose(state)];
  for (const { seconds, speed, gait } of orders) {
    for (let tick = 0; tick < seconds / dt; tick++) {
      state = walker.step(state, { speed, gait: GAITS[gait] }, dt);
      poses.push(walker.pose(state));
    }
  }
  return { poses, state };
}
