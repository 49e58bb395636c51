import type { SuiteResults, Timing } from './results.ts';

export type Row = Timing & { name: string; size: number; queries: number };

/** One row for each contender in each case. */
export function rowsOf({ cases }: SuiteResults): Row[] {
  return cases.flatMap(({ timings, ...testCase }) => timings.map((timing) => ({ ...testCase, ...timing })));
}

/** A contender's time over ours, as a geometric mean over the cases. */
export function meanRatio(results: SuiteResults, contender: string): number {
  const ratios = rowsOf(results).filter((row) => row.contender === contender);
  return Math.exp(ratios.reduce((sum, { ratio }) => sum + Math.log(ratio.median), 0) / ratios.length);
}

/** How ours compares, in words that make a loss as plain as a win. */
export function verdict(ratio: number): string {
  const times = Math.max(ratio, 1 / ratio);
  if (times < 1.05) return 'level';
  return `${times.toFixed(times < 9.95 ? 1 : 0)}× ${ratio >= 1 ? 'faster' : 'slower'}`;
}
