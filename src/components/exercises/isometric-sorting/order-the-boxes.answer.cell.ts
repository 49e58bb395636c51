type Vec3 = { x: number; y: number; z: number };
type Box = { min: Vec3; max: Vec3 };

const AXES = ['x', 'y', 'z'] as const;

function overlap(a: Box, b: Box): boolean {
  return AXES.every((p, k) => {
    const q = AXES[(k + 1) % 3];
    const low = (box: Box) => box.min[p] - box.max[q];
    const high = (box: Box) => box.max[p] - box.min[q];
    return low(a) < high(b) && low(b) < high(a);
  });
}

function hides(a: Box, b: Box): boolean {
  return (
    overlap(a, b) &&
    AXES.every((p) => a.max[p] > b.min[p]) &&
    AXES.some((p) => a.max[p] > b.max[p])
  );
}

export function paintOrder(boxes: Box[]): number[] | null {
  const order: number[] = [];
  const left = new Set(boxes.keys());
  const isReady = (i: number) =>
    [...left].every((j) => !hides(boxes[i], boxes[j]));
  while (left.size > 0) {
    const next = [...left].find(isReady);
    // Each box that is left waits for another.
    if (next === undefined) return null;
    order.push(next);
    left.delete(next);
  }
  return order;
}
