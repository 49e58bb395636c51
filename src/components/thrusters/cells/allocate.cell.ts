import type { Wrench } from 'moving-parts/thrusters';

// Give each thruster a throttle from 0 to 1.
// A wrench is [sideways, forward, torque].
export function allocate(
  columns: Wrench[],
  wanted: Wrench,
): number[] {
  const dot = (a: Wrench, b: Wrench) =>
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2];

  // Fire each as far as it helps, ignoring the rest.
  return columns.map((column) => {
    const share = dot(column, wanted) / dot(column, column);
    return Math.min(1, Math.max(0, share));
  });
}
