import type { SuiteResults } from './results.ts';
import { rowsOf } from './summary.ts';
import type { Color } from '../kit/palette.ts';

const COLORS: Record<string, Color[]> = {
  ours: ['violet'],
  peer: ['blue', 'teal', 'red', 'gold'],
  baseline: ['muted', 'orange', 'gold'],
};

/** Each contender of a suite with its colour, in order. */
export function contendersOf(results: SuiteResults): { name: string; kind: string; color: Color }[] {
  const all = [...new Map(rowsOf(results).map(({ contender, kind }) => [contender, kind]))];
  return all.map(([name, kind], index) => {
    const earlier = all.slice(0, index).filter(([, other]) => other === kind).length;
    return { name, kind, color: COLORS[kind][earlier % COLORS[kind].length] };
  });
}
