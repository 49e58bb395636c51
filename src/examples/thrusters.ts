import * as thrusters from 'moving-parts/thrusters';

// In metres from the centre of mass: x is to the ship's right
// and y is toward its nose. Forces are in newtons.
const engines = [
  { x: -0.7, y: -0.9, fx: 0, fy: 3 },
  { x: 0.7, y: -0.9, fx: 0, fy: 3 },
  { x: -0.8, y: 0.8, fx: 0.6, fy: -1 },
  { x: 0.8, y: 0.8, fx: -0.6, fy: -1 },
];

// Build it once for each design, and ask it every frame.
const allocator = thrusters.createAllocator(engines);

// [sideways, forward, torque]. A positive torque turns left.
export const burn = allocator.allocate([0, 2, 1]);
// burn.throttles has a number from 0 to 1 for each engine.
// burn.achieved is the request, or as much of it as is possible.
