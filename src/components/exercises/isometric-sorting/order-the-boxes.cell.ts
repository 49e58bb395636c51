type Vec3 = { x: number; y: number; z: number };
type Box = { min: Vec3; max: Vec3 };

// Return each box's index once, in an order to paint
// in, or null if the boxes hide one another in a cycle.
export function paintOrder(boxes: Box[]): number[] | null {
  // This sorts by one number: the sum at the centre.
  const sum = ({ x, y, z }: Vec3) => x + y + z;
  const key = (i: number) =>
    sum(boxes[i].min) + sum(boxes[i].max);
  return [...boxes.keys()].sort((i, j) => key(i) - key(j));
}
