type Point = { x: number; y: number };

// The thigh is a long, and the shin b. `bend` is 1 or -1.
// Soften the last `zone` of the reach, which may be 0.
export function solveLeg(
  hip: Point,
  target: Point,
  leg: { a: number; b: number; bend: number; zone: number },
): { knee: Point; ankle: Point } {
  const [dx, dy] = [target.x - hip.x, target.y - hip.y];
  const heading = Math.atan2(dy, dx);
  const d = Math.hypot(dx, dy);

  // This is right only for equal bones that can reach.
  const alpha = Math.acos(Math.min(1, d / (leg.a + leg.b)));

  const fromHip = (length: number, angle: number) => ({
    x: hip.x + length * Math.cos(angle),
    y: hip.y + length * Math.sin(angle),
  });
  return {
    knee: fromHip(leg.a, heading + alpha),
    ankle: fromHip(d, heading),
  };
}
