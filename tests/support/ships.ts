import * as fc from 'fast-check';

const whole = (most) => fc.integer({ min: -most, max: most });
const real = (most) => whole(1e6).map((value) => (value * most) / 1e6);
const aimed = (x, y, angle, power) => ({ x, y, fx: power * Math.cos(angle), fy: power * Math.sin(angle) });

/** Small whole numbers give duplicates, parallel and coplanar columns, and zeros. */
export const gridThruster = fc.record({ x: whole(2), y: whole(2), fx: whole(2), fy: whole(2) });
export const freeThruster = fc
  .tuple(real(2), real(2), real(4), fc.integer({ min: 1, max: 30 }))
  .map(([x, y, angle, power]) => aimed(x, y, angle, power / 10));
/** As an editor makes them: cos and sin leave crumbs where zeros belong. */
const snappedThruster = fc
  .tuple(whole(2), whole(2), whole(4), fc.integer({ min: 1, max: 3 }))
  .map(([x, y, turn, power]) => aimed(x, y, (turn * Math.PI) / 4, power));

export function shipsOf(most) {
  return fc.oneof(
    ...[gridThruster, freeThruster, snappedThruster].map((thruster) =>
      fc.array(thruster, { maxLength: most, size: 'max' }),
    ),
  );
}

export const direction = fc
  .oneof(fc.tuple(whole(1), whole(1), whole(1)), fc.tuple(real(1), real(1), real(1)))
  .filter((parts) => Math.hypot(...parts) > 0.01);
