import { Euler, Vector3 } from 'three';

export const point = (x, y, z = 0) => ({ x, y, z });
export const wall = (x0, y0, x1, y1, height = 2) => [
  point(x0, y0),
  point(x1, y1),
  point(x1, y1, height),
  point(x0, y0, height),
];

/** Corners on an ellipse, turned any way. */
export function randomPolygon(random, side = 7) {
  const turn = new Euler(random() * 7, random() * 7, random() * 7);
  const centre = new Vector3(random(), random(), random()).multiplyScalar(side);
  const count = 3 + Math.floor(random() * 4);
  return Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * (index + random() * 0.6)) / count;
    const { x, y, z } = new Vector3(2.2 * Math.cos(angle), 1.3 * Math.sin(angle), 0).applyEuler(turn).add(centre);
    return { x, y, z };
  });
}

/** How far a three.js ray goes before it meets a polygon, or null. */
export function distanceTo(polygon, ray) {
  const [first, ...rest] = polygon.map(({ x, y, z }) => new Vector3(x, y, z));
  for (let index = 1; index < rest.length; index++) {
    const hit = ray.intersectTriangle(first, rest[index - 1], rest[index], false, new Vector3());
    if (hit) return hit.distanceTo(ray.origin);
  }
  return null;
}

/** By counting crossings, so the polygon need not be convex. */
export function contains(polygon, { x, y }) {
  const crossed = polygon.filter((a, index) => {
    const b = polygon[(index + 1) % polygon.length];
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossed.length % 2 === 1;
}
