type Point = { x: number; y: number };
type Jet = {
  rate: number; // births a second
  velocity: Point; // of each particle at its birth
  gravity: number; // along y
  drag: number;
  nozzleSpeed: number; // along x, from (0, 0) at time 0
};
type Moving = { x: number; v: number };

// One axis of one particle, by Euler's method.
function step(
  { x, v }: Moving,
  g: number,
  k: number,
  dt: number,
) {
  return { x: x + v * dt, v: v + (g - k * v) * dt };
}

// `frames` holds each frame's length. Return where every
// particle is at the end of the last.
export function runJet(jet: Jet, frames: number[]): Point[] {
  const { rate, velocity, gravity, drag, nozzleSpeed } = jet;
  const move = ([across, down]: Moving[], dt: number) => [
    step(across, 0, drag, dt),
    step(down, gravity, drag, dt),
  ];
  let particles: Moving[][] = [];
  let now = 0;
  for (const dt of frames) {
    particles = particles.map((one) => move(one, dt));
    now += dt;
    // A frame's worth of births, all at the nozzle.
    for (let n = 0; n < Math.round(rate * dt); n++) {
      particles.push([
        { x: nozzleSpeed * now, v: velocity.x },
        { x: 0, v: velocity.y },
      ]);
    }
  }
  return particles.map(([across, down]) => ({
    x: across.x,
    y: down.x,
  }));
}
