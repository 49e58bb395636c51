import type { Contender, Suite, Trial } from '../benchmark.ts';
import type { SuiteHeading } from '../../components/benchmarks/results.ts';

type Prepare = (size: number) => Trial;

/**
 * The same work in ever larger worlds. A trial's answer is its count of faults. Beside ours stands the same
 * call in the smallest world, so the cost of size is a ratio from one run.
 */
export function worldSuite(
  heading: SuiteHeading & { sizeLabel: string },
  sizes: readonly number[],
  [name, prepare]: [string, Prepare],
  unprepared?: [string, Prepare],
): Suite<number> {
  const contenders: Contender<number>[] = [
    { name, kind: 'ours', prepare },
    { name: 'smallest world', kind: 'baseline', prepare: () => prepare(sizes[0]) },
  ];
  if (unprepared) contenders.push({ name: unprepared[0], kind: 'baseline', prepare: unprepared[1] });
  const cases = sizes.map((size) => ({
    name: `${size} ${heading.sizeLabel.toLowerCase()}`,
    size,
    load: () => ({ input: size, expected: [0] }),
  }));
  const about = `${heading.about} The smallest world is timed again beside each size, so a bend that both lines share comes from the machine.`;
  return { ...heading, about, tolerance: 0, contenders, cases };
}

export function trialOf<Result>(run: () => Result, faultsOf: (result: Result) => number): Trial {
  return { run, answer: () => faultsOf(run()) };
}
