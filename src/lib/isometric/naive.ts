// The methods that the article tries first, and that the benchmark measures against.
import { dot3, minus3, plus3, type Vec3 } from '../geometry/index.ts';
import { BoxTable } from './box-table.ts';
import { originOrder } from './origin-order.ts';
import { AXES, type Axis, type Box, type Piece } from './shapes.ts';
import { topologicalSort } from './topological-sort.ts';

export function wholePieces(boxes: readonly Box[], order: readonly number[]): Piece[] {
  return order.map((index) => ({ index, box: boxes[index] }));
}

/** The origin method on boxes. `share` puts the origin from the min corner, 0, to the max, 1. */
export function sumOrder(boxes: readonly Box[], share = 0.5): Piece[] {
  const origins = boxes.map(({ min, max }) => plus3(min, minus3(max, min), share));
  return wholePieces(boxes, originOrder(origins));
}

/** For each box, the boxes that it hides, found by testing every pair. */
export function allPairsGraph(boxes: readonly Box[]): number[][] {
  const table = BoxTable.of(boxes);
  const behind = boxes.map((): number[] => []);
  for (let a = 0; a < boxes.length; a++) {
    for (let b = 0; b < a; b++) {
      if (!table.overlap(a, b)) continue;
      if (table.hides(a, b)) behind[a].push(b);
      if (table.hides(b, a)) behind[b].push(a);
    }
  }
  return behind;
}

/** Sorts the graph and cuts nothing, so a cycle leaves wrong pixels. */
export function uncutOrder(boxes: readonly Box[]): Piece[] {
  return wholePieces(boxes, topologicalSort(allPairsGraph(boxes)).order);
}

/** Cuts a box along a grid of cubes of this size. */
export function chop(box: Box, size: number): Box[] {
  function slices({ min, max }: Box, axis: Axis): Box[] {
    const planes = [min[axis]];
    for (let line = Math.floor(min[axis] / size) + 1; line * size < max[axis]; line++) {
      planes.push(line * size);
    }
    return planes.map((plane, index) => ({
      min: { ...min, [axis]: plane },
      max: { ...max, [axis]: planes[index + 1] ?? max[axis] },
    }));
  }
  return AXES.reduce((parts, axis) => parts.flatMap((part) => slices(part, axis)), [box]);
}

/** Takes an actor for a point, and asks which side of a wall's whole plane it is on. */
export function inFrontByNormal(actor: Vec3, pointOnWall: Vec3, normal: Vec3): boolean {
  return dot3(actor, normal) > dot3(pointOnWall, normal);
}
