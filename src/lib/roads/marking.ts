import { dashes, type Bezier } from '../curves/index.ts';

/** Half the space between the two yellow lines. */
export const CENTRE_GAP = 0.24;

/** Paint on the road, as lines to stroke. */
export type Marking = {
  /**
   * `'centre'` is one of the two yellow lines. The rest are white: a dashed `'divider'`, the solid
   * line beside a `'turn-lane'`, an `'edge'`, a `'stop'` line, and an `'arrow'`.
   */
  kind: 'centre' | 'divider' | 'turn-lane' | 'edge' | 'stop' | 'arrow';
  /** Dashes and arrows are in several pieces, which `svgPath` keeps apart. */
  path: Bezier[];
};

export function divider(line: readonly Bezier[]): Marking {
  return { kind: 'divider', path: dashes(line, { dash: 2, gap: 2, phase: -1 }).flat() };
}

/** Joins paths end to end with straight lines, and the last back to the first. */
export function outlineOf(paths: readonly Bezier[][]): Bezier[] {
  const drawn = paths.filter((path) => path.length > 0);
  return drawn.flatMap((path, index) => {
    const last = path[path.length - 1];
    return [...path, [last[last.length - 1], drawn[(index + 1) % drawn.length][0][0]]];
  });
}
