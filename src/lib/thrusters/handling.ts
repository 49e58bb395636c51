import { rotate, wedge, type Vec2 } from '../geometry/index.ts';
import { directSlice } from './direct-slice.ts';
import type { KeyReach } from './keys.ts';
import type { ShipBody } from './ship.ts';
import { axisCrossings, dropAxis, type WrenchPart } from './slices.ts';

/** What a pilot feels: the envelope's forces over the mass, and its torques over the inertia. */
export type Handling = {
  /** The best acceleration for each key alone. */
  keys: KeyReach;
  /** For each part, the accelerations that are possible while it is zero. */
  slices: Vec2[][];
};

const PARTS = [0, 1, 2] as const;
const OVAL_POINTS = 72;

/** Twice the area between two points and the origin. */

export function handlingOf({ mass, inertia, thrusters }: ShipBody): Handling {
  const slices = PARTS.map((axis) => {
    const resisting = dropAxis([mass, mass, inertia], axis);
    return directSlice(thrusters, axis).map(({ x, y }) => ({
      x: x / resisting.x,
      y: y / resisting.y,
    }));
  });
  const ends = [
    axisCrossings(slices[2], 'x'),
    axisCrossings(slices[2], 'y'),
    axisCrossings(slices[0], 'y'),
  ];
  return { slices, keys: ends.map(({ low, high }) => [0 - low, high]) };
}

/** Four quarter ellipses through the targets of four keys, in the plane of one slice. */
export function targetOval(target: KeyReach, axis: WrenchPart): Vec2[] {
  const [across, up] = target.filter((_, part) => part !== axis);
  return Array.from({ length: OVAL_POINTS }, (_, at) => {
    const { x, y } = rotate({ x: 1, y: 0 }, (2 * Math.PI * (at + 0.5)) / OVAL_POINTS);
    return { x: x * across[Number(x > 0)], y: y * up[Number(y > 0)] };
  });
}

/** The share of that oval which the slice covers, to about one part in a hundred. */
export function coverageOf(slice: readonly Vec2[], target: KeyReach, axis: WrenchPart): number {
  if (slice.length < 3) return 0;
  const oval = targetOval(target, axis);
  let [covered, whole] = [0, 0];
  // Both shapes hold the origin, so they can be compared one thin wedge at a time.
  for (const [at, spoke] of oval.entries()) {
    let reach = 1;
    for (let to = 0, from = slice.length - 1; to < slice.length; from = to++) {
      const outward = wedge(spoke, slice[to]) - wedge(spoke, slice[from]);
      if (outward > 0) reach = Math.min(reach, wedge(slice[from], slice[to]) / outward);
    }
    const area =
      wedge(oval.at(at - 1) ?? spoke, spoke) + wedge(spoke, oval[(at + 1) % OVAL_POINTS]);
    covered += area * reach * reach;
    whole += area;
  }
  return covered / whole;
}
