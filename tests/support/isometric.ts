// Seeded scenes, and a ray oracle that shares no geometry with the library.
import { createRandom } from '../../src/lib/random/index.ts';

const AXES = ['x', 'y', 'z'];

export const box = (x0, y0, z0, x1, y1, z1) => ({ min: { x: x0, y: y0, z: z0 }, max: { x: x1, y: y1, z: z1 } });

export const CYCLE = [box(2, 0, 1, 5, 2, 4), box(1, 1, 3, 2, 3, 6), box(1, 2, 2, 4, 3, 3)];
export const FLAT_CYCLE = [box(2, 2, 1, 5, 2, 4), box(2, 1, 3, 2, 3, 6), box(1, 2, 3, 4, 3, 3)];
export const CROSSING_WALLS = [box(2, 0, 0, 2, 4, 2), box(0, 2, 0, 4, 2, 2)];

export const intersect = (a, b) => AXES.every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis]);

/** `step` is the grid that corners lie on, which makes boxes touch; 0 is none. */
export function randomBoxes(random, { count, side = 6, step = 1, flat = 0.25, apart = false }) {
  const snap = (value) => (step ? Math.floor(value / step) * step : value);
  const boxes = [];
  for (let tries = 0; boxes.length < count && tries < 30 * count; tries++) {
    const [long, thin] = [Math.floor(random() * 3), random() < flat ? Math.floor(random() * 3) : -1];
    const min = AXES.map(() => snap(random() * side));
    const max = min.map(
      (low, axis) => low + (axis === thin ? 0 : (step || 0.1) + snap(random() * (axis === long ? 6 : 2))),
    );
    const made = box(...min, ...max);
    if (!apart || !boxes.some((other) => intersect(made, other))) boxes.push(made);
  }
  return boxes;
}

/** Takes turns at whole, half, tenth and free coordinates, with and without intersections. */
export function seededScene(seed, most = 24) {
  const random = createRandom(seed);
  const count = 2 + Math.floor(random() * (most - 1));
  return randomBoxes(random, { count, step: [1, 0.5, 0.1, 0][seed % 4], apart: seed % 8 < 4 });
}

/** The line of sight through (u, v, 0) is (u + t, v + t, t). This is the greatest t in a shape, or null. */
export function nearestAlong(shape, u, v) {
  if (shape.radius) {
    const { position, radius, height } = shape;
    const [du, dv] = [u - position.x, v - position.y];
    const square = 2 * radius ** 2 - (du - dv) ** 2;
    if (square < 0) return null;
    const near = Math.min((-du - dv + Math.sqrt(square)) / 2, position.z + height);
    return near >= Math.max((-du - dv - Math.sqrt(square)) / 2, position.z) ? near : null;
  }
  const { min, max } = shape;
  const near = Math.min(max.x - u, max.y - v, max.z);
  return near >= Math.max(min.x - u, min.y - v, min.z) ? near : null;
}

/** Calls `visit` on a grid of rays over some boxes. Its odd offsets keep them off every edge. */
function forEachRay(boxes, across, visit) {
  const ranges = ['x', 'y'].map((axis) => [
    Math.min(...boxes.map(({ min, max }) => min[axis] - max.z)),
    Math.max(...boxes.map(({ min, max }) => max[axis] - min.z)),
  ]);
  const at = ([low, high], index) => low + ((high - low) * index) / across;
  for (let i = 0; i < across; i++) {
    for (let j = 0; j < across; j++) visit(at(ranges[0], i + Math.SQRT1_2), at(ranges[1], j + 1 / Math.PI));
  }
}

/**
 * Paints the pieces in order along each ray, and compares the result with the nearest of the shapes.
 * A cylinder is painted as a sprite would be: wherever its piece's outline and its own both cover the ray.
 */
export function checkPicture(shapes, pieces, across = 48) {
  const tally = { samples: 0, wrong: 0 };
  const bounds = [...shapes.filter((shape) => shape.min), ...pieces.map((piece) => piece.box)];
  forEachRay(bounds, across, (u, v) => {
    let truth = -Infinity;
    for (const shape of shapes) truth = Math.max(truth, nearestAlong(shape, u, v) ?? -Infinity);
    let shown = null;
    for (let place = pieces.length - 1; place >= 0 && shown === null; place--) {
      const { index, box } = pieces[place];
      shown = nearestAlong(box, u, v);
      if (shown !== null && shapes[index].radius) shown = nearestAlong(shapes[index], u, v);
    }
    if (shown === null && truth === -Infinity) return;
    tally.samples++;
    if (shown === null || Math.abs(shown - truth) > 1e-9) tally.wrong++;
  });
  return tally;
}

/** The boxes whose pieces fail to fill them exactly, or are not marked as cut when they are. */
export function badlyTiled(boxes, pieces) {
  const byIndex = Map.groupBy(pieces, ({ index }) => index);
  return boxes.filter((whole, index) => {
    const thick = AXES.filter((axis) => whole.min[axis] < whole.max[axis]);
    const measure = ({ min, max }) => thick.reduce((product, axis) => product * (max[axis] - min[axis]), 1);
    const own = byIndex.get(index) ?? [];
    const parts = own.map((piece) => piece.box);
    const inside = ({ min, max }) => AXES.every((axis) => min[axis] >= whole.min[axis] && max[axis] <= whole.max[axis]);
    const share = (a, b) => a !== b && thick.every((axis) => a.min[axis] < b.max[axis] && b.min[axis] < a.max[axis]);
    return (
      Math.abs(parts.reduce((sum, part) => sum + measure(part), 0) / measure(whole) - 1) > 1e-9 ||
      parts.some((part) => !inside(part) || !(measure(part) > 0) || parts.some((other) => share(part, other))) ||
      own.some(({ cut = false }) => cut !== own.length > 1)
    );
  });
}

/** For each box, those that it is nearer than along some ray. Exact if all corners are whole numbers. */
export function hidingByRays(boxes) {
  const hidden = boxes.map(() => new Set());
  const all = boxes.flatMap(({ min, max }) => [...Object.values(min), ...Object.values(max)]);
  const reach = Math.max(...all) - Math.min(...all);
  // Every edge lies on the lattice of unit triangles, so one ray through each triangle sees everything.
  for (let u = -reach; u < reach; u++) {
    for (let v = -reach; v < reach; v++) {
      for (const [du, dv] of [
        [0.25, 0.5],
        [0.5, 0.25],
      ]) {
        const hits = boxes
          .map((own, index) => [index, nearestAlong(own, u + du, v + dv)])
          .filter(([, t]) => t !== null);
        for (const [front, near] of hits) for (const [back, far] of hits) if (near > far) hidden[front].add(back);
      }
    }
  }
  return hidden.map((set) => [...set].sort((a, b) => a - b));
}

export function nodesOnCycles(graph) {
  return [...graph.keys()].filter((start) => {
    const reached = new Set(graph[start]);
    for (const node of reached) for (const next of graph[node]) reached.add(next);
    return reached.has(start);
  });
}

/** Stands actors at random, where they run into nothing. */
export function freeActors(random, boxes, count) {
  const actors = [];
  const gap = (value, low, high) => Math.max(low - value, 0, value - high);
  for (let tries = 0; tries < 40 && actors.length < count; tries++) {
    const [x, y, z] = [random() * 8, random() * 8, Math.floor(random() * 12) / 2];
    const [radius, height] = [0.2 + random() * 0.6, 0.5 + random() * 2];
    const hitsBox = ({ min, max }) =>
      z < max.z && min.z < z + height && Math.hypot(gap(x, min.x, max.x), gap(y, min.y, max.y)) < radius;
    const hitsActor = ({ position: at, ...other }) =>
      z < at.z + other.height && at.z < z + height && Math.hypot(x - at.x, y - at.y) < radius + other.radius;
    if (!boxes.some(hitsBox) && !actors.some(hitsActor)) actors.push({ position: { x, y, z }, radius, height });
  }
  return actors;
}
