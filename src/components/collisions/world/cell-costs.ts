import { plainGrid } from '../../../lib/collisions/internal.ts';
import { crowdOf } from './crowd.ts';

export const WIDTH = 2;
export const CROWD = crowdOf(200, WIDTH / 2);

export type CellCost = { widths: number; entries: number; tests: number };

/** For cells from half a body wide to twelve. The article runs this while it builds. */
export function sweepCells(): CellCost[] {
  return Array.from({ length: 47 }, (_, at) => 0.5 + at / 4).map((widths) => {
    const { entries, tests } = plainGrid(CROWD.boxes, widths * WIDTH);
    return { widths, entries, tests };
  });
}
