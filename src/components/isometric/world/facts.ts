// Numbers that the article's prose quotes.
import type { SuiteResults } from '../../benchmarks/results.ts';
import { rowsOf } from '../../benchmarks/summary.ts';
import { chop } from '../../../lib/isometric/internal.ts';
import { FIXTURES } from '../temple/hall.ts';

export const HALL = { boxes: FIXTURES.length, chopped: FIXTURES.flatMap(({ box }) => chop(box, 1)).length };

/** The least and the most that a contender's time is over ours, among the cases. */
export function ratioRange(results: SuiteResults, contender: string): { least: number; most: number } {
  const ratios = rowsOf(results).flatMap((row) => (row.contender === contender ? [row.ratio.median] : []));
  return { least: Math.min(...ratios), most: Math.max(...ratios) };
}
