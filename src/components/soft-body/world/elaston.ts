import type { Vec2 } from '../../../lib/geometry/index.ts';
import { createNaiveBody } from '../../../lib/soft-body/internal.ts';
import { once } from '../../kit/lazy.ts';

/** A body of one node has one elaston. */
export const ELASTON = { width: 240, height: 120, columns: 1, rows: 1, youngModulus: 1, poissonRatio: 0, density: 1 };

const bodies = once(() => [0, 1].map((bendingShare) => createNaiveBody(ELASTON, { bendingShare })));

/** A pure bend about the middle, which goes to the origin. `strain` is that of the top edge. */
export function bendOf(strain: number): (rest: Vec2) => Vec2 {
  const curvature = (2 * strain) / ELASTON.height;
  return (rest) => {
    const [x, y] = [rest.x - ELASTON.width / 2, rest.y - ELASTON.height / 2];
    return { x: x - curvature * x * y, y: y + (curvature * x * x) / 2 };
  };
}

/** What the elaston finds with its membrane term alone, and then with both. */
export function energiesOf(strain: number): number[] {
  return bodies().map((body) => {
    body.place(bendOf(strain));
    return body.energy().elastic;
  });
}
