type Point = { x: number; y: number };
type Jet = {
  rate: number; // births a second
  velocity: Point; // of each particle at its birth
  gravity: number; // along y
  drag: number;
  nozzleSpeed: number; // along x, from (0, 0) at time 0
};
type Moving = { x: number; v: number };

function step(
  { x, v }: Moving,
  g: number,
  k: number,
  dt: number,
) {
  const keep = Math.exp(-k * dt);
  const coast = k > 0 ? -Math.expm1(-k * dt) / k : dt;
  const fall = k > 0 ? (dt - coast) / k : (dt * dt) / 2;
  return {
    x: x + v * coast + g * fall,
    v: v * keep + g * coast,
  };
}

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
    for (let n = particles.length + 1; n / rate <= now; n++) {
      // It left from where the nozzle was then, and has
      // had the rest of the frame to fly.
      const born = n / rate;
      const atBirth = [
        { x: nozzleSpeed * born, v: velocity.x },
        { x: 0, v: velocity.y },
      ];
      particles.push(move(atBirth, now - born));
    }
  }
  return particles.map(([across, down]) => ({
    x: across.x,
    y: down.x,
  }));
}
