// How much speed the ship loses
// each second, at this speed.
export function drag(speed: number): number {
  const friction = 0;
  const syrup = 0;
  const air = 0.15;
  return friction + syrup * speed + air * speed ** 2;
}
