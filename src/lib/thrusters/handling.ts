import { insideConvex, type Vec2 } from '../geometry/index.ts';
import { envelope } from './envelope.ts';
import type { KeyReach } from './keys.ts';
import type { Body } from './ship.ts';
import { axisCrossings, dropAxis, sliceOf, type Axis } from './slices.ts';

/** What a pilot feels: the envelope's forces over the mass, and its torques over the inertia. */
export type Handling = {
  /** The best acceleration for each key alone. */
  keys: KeyReach;
  /** For each part, the accelerations that are possible while it is zero. */
  slices: Vec2[][];
};

const PARTS = [0, 1, 2] as const;
const OVAL_POINTS = 48;
const PROBES = 400;
const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

export function handlingOf(
  { mass, inertia, thrusters }: Body,
  solid = envelope(thrusters),
): Handling {
  const slices = PARTS.map((axis) => {
    const resisting = dropAxis([mass, mass, inertia], axis);
    return sliceOf(solid, axis).map(({ x, y }) => ({ x: x / resisting.x, y: y / resisting.y }));
  });
  const ends = [
    axisCrossings(slices[2], 'x'),
    axisCrossings(slices[2], 'y'),
    axisCrossings(slices[0], 'y'),
  ];
  return { slices, keys: ends.map(({ low, high }) => [0 - low, high]) };
}

/** Stretches the unit disc so that it reaches each key's target. `area` is how much that part of it grew. */
function onOval(
  target: KeyReach,
  axis: Axis,
  radius: number,
  angle: number,
): Vec2 & { area: number } {
  const [across, up] = target.filter((_, part) => part !== axis);
  const [x, y] = [radius * Math.cos(angle), radius * Math.sin(angle)];
  const [wide, tall] = [across[Number(x > 0)], up[Number(y > 0)]];
  return { x: x * wide, y: y * tall, area: wide * tall };
}

/** Four quarter ellipses through the targets of four keys, in the plane of one slice. */
export function targetOval(target: KeyReach, axis: Axis): Vec2[] {
  return Array.from({ length: OVAL_POINTS }, (_, at) =>
    onOval(target, axis, 1, (2 * Math.PI * at) / OVAL_POINTS),
  );
}

/** The share of that oval which the slice covers, to about one part in a hundred. */
export function coverageOf(slice: readonly Vec2[], target: KeyReach, axis: Axis): number {
  let [covered, whole] = [0, 0];
  // A sunflower's seeds lie evenly over the disc.
  for (let seed = 0; seed < PROBES; seed++) {
    const probe = onOval(target, axis, Math.sqrt((seed + 0.5) / PROBES), seed * GOLDEN_ANGLE);
    whole += probe.area;
    if (insideConvex(slice, probe)) covered += probe.area;
  }
  return covered / whole;
}
