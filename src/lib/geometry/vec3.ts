/** A point or a direction in space. The isometric camera looks along (−1, −1, −1). */
export type Vec3 = {
  /** In an isometric picture, it runs down and to the right. */
  x: number;
  /** In an isometric picture, it runs down and to the left. */
  y: number;
  /** Runs up. */
  z: number;
};

/** A plain copy. Spreading would miss coordinates that are getters. */
export function copy3({ x, y, z }: Vec3): Vec3 {
  return { x, y, z };
}

/** `a`, and `b` that many `times`. */
export function plus3(a: Vec3, b: Vec3, times = 1): Vec3 {
  return { x: a.x + b.x * times, y: a.y + b.y * times, z: a.z + b.z * times };
}

export function minus3(a: Vec3, b: Vec3): Vec3 {
  return plus3(a, b, -1);
}

export function scale3({ x, y, z }: Vec3, factor: number): Vec3 {
  return { x: x * factor, y: y * factor, z: z * factor };
}

export function dot3(a: Vec3, b: Vec3): number {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}

export function cross3(a: Vec3, b: Vec3): Vec3 {
  return { x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x };
}

export function magnitude3(a: Vec3): number {
  return Math.sqrt(dot3(a, a));
}

/** The largest of its coordinates, whatever the sign. */
export function largestCoordinate({ x, y, z }: Vec3): number {
  return Math.max(Math.abs(x), Math.abs(y), Math.abs(z));
}
