import { checkInteger } from '../checks.ts';
import { plusTriple, type Vec2 } from '../geometry/index.ts';
import { columnOf, type Thruster, type Wrench } from './matrix.ts';
import { planeCrossings, type WrenchPart } from './slices.ts';

/** A million corners. */
const MOST_THRUSTERS = 20;

/** The wrench of every on-and-off choice. Bit j of an index says whether thruster j is on. */
export function hypercubeCorners(thrusters: readonly Thruster[]): Wrench[] {
  checkInteger('thrusters.length', thrusters.length, 0, MOST_THRUSTERS);
  return thrusters
    .map(columnOf)
    .reduce<Wrench[]>(
      (corners, column) => corners.concat(corners.map((corner) => plusTriple(corner, column))),
      [[0, 0, 0]],
    );
}

/** The pairs of corners that differ in one thruster. */
export function cornerEdges(count: number): { from: number; to: number; thruster: number }[] {
  const edges = [];
  for (let from = 0; from < 2 ** count; from++) {
    for (let thruster = 0; thruster < count; thruster++) {
      if (!(from & (1 << thruster))) edges.push({ from, to: from | (1 << thruster), thruster });
    }
  }
  return edges;
}

/** Where the hypercube's edges pass through zero in one part. Their hull is the slice. */
export function edgeCrossings(thrusters: readonly Thruster[], axis: WrenchPart): Vec2[] {
  const corners = hypercubeCorners(thrusters);
  const edges = cornerEdges(thrusters.length).map(({ from, to }) => [from, to]);
  return planeCrossings(corners, edges, axis);
}
