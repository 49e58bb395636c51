type Point = { x: number; y: number };

export function solveLeg(
  hip: Point,
  target: Point,
  leg: { a: number; b: number; bend: number; zone: number },
): { knee: Point; ankle: Point } {
  const { a, b, bend, zone } = leg;
  const [dx, dy] = [target.x - hip.x, target.y - hip.y];
  let d = Math.hypot(dx, dy);
  const heading = d > 0 ? Math.atan2(dy, dx) : -Math.PI / 2;

  // First settle how far the ankle really goes.
  const past = d - (a + b - zone);
  if (past > 0 && zone > 0)
    d = a + b - zone * Math.exp(-past / zone);
  d = Math.min(a + b, Math.max(Math.abs(a - b), d));

  // Now there is a triangle, but for rounding.
  const cos = d > 0 ? (a * a + d * d - b * b) / (2 * a * d) : 0;
  const alpha = Math.acos(Math.min(1, Math.max(-1, cos)));

  const fromHip = (length: number, angle: number) => ({
    x: hip.x + length * Math.cos(angle),
    y: hip.y + length * Math.sin(angle),
  });
  return {
    knee: fromHip(a, heading + bend * alpha),
    ankle: fromHip(d, heading),
  };
}
