import type { Vec3 } from './shapes.ts';

export function dot(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross(a: Vec3, b: Vec3): Vec3 {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

/** a + b × factor. */
export function addScaled(a: Vec3, b: Vec3, factor: number): Vec3 {
  return { x: a.x + b.x * factor, y: a.y + b.y * factor, z: a.z + b.z * factor };
}

export function subtract(a: Vec3, b: Vec3): Vec3 {
  return addScaled(a, b, -1);
}

export function lengthOf(a: Vec3): number {
  return Math.sqrt(dot(a, a));
}

/** The largest of its coordinates, whatever the sign. */
export function magnitudeOf({ x, y, z }: Vec3): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
}
