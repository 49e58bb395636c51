// Runs in Node and in a browser's worker alike.
import { Bench } from 'tinybench';
import type { Case, ImportPeer, Suite, Trial } from './benchmark.ts';
import type { Spread, SuiteResults } from '../components/benchmarks/results.ts';

/** A contender repeats its queries until a round lasts about this long, so the timer's grain does not show. */
const ROUND_MS = 60;

export type Progress = { done: number; total: number; label: string };
export type MeasureOptions = { rounds: number; importPeer: ImportPeer; onProgress?: (progress: Progress) => void };

export function spreadOf(values: readonly number[]): Spread {
  const sorted = values.toSorted((a, b) => a - b).map((value) => Number(value.toPrecision(4)));
  const middle = (sorted.length - 1) / 2;
  const median = (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
  return { median, low: sorted[0], high: sorted[sorted.length - 1] };
}

/** The mean time of a query, over some passes through all of them. */
function timePasses(trial: Trial, queries: number, passes: number): number {
  let query = -1;
  const bench = new Bench({ iterations: queries * passes, time: 0, warmup: false, throws: true });
  bench.add('query', () => trial.run(query), {
    // Said outright, or tinybench would call it once more to find out.
    async: false,
    beforeEach() {
      query = (query + 1) % queries;
      trial.reset?.();
    },
  });
  const [{ result }] = bench.runSync();
  if (result.state !== 'completed') throw new Error(`A timing ended as "${result.state}".`);
  return result.latency.mean;
}

/** Runs passes for a round's length, and tells how many fitted. */
function warmUp(trial: Trial, queries: number): number {
  const began = performance.now();
  let passes = 0;
  do {
    timePasses(trial, queries, 1);
    passes++;
  } while (performance.now() - began < ROUND_MS);
  return passes;
}

async function measureCase<Input>(
  suite: Suite<Input>,
  testCase: Case<Input>,
  { rounds, importPeer }: MeasureOptions,
  onRound: () => void,
): Promise<SuiteResults['cases'][number]> {
  const { name, size } = testCase;
  const { input, expected } = testCase.load();
  const entrants = [];
  for (const contender of suite.contenders.filter(({ largestSize = Infinity }) => size <= largestSize)) {
    const trial = await contender.prepare(input, importPeer);
    const wrongAnswers = expected.filter((right, query) => {
      trial.reset?.();
      return !(Math.abs(trial.answer(query) - right) <= suite.tolerance);
    }).length;
    if (wrongAnswers > 0 && contender.kind !== 'peer') {
      throw new Error(`${contender.name} gave ${wrongAnswers} wrong answers on ${name}, so nothing was timed.`);
    }
    entrants.push({ contender, trial, wrongAnswers, passes: 1, times: [] as number[] });
  }
  for (const entrant of entrants) entrant.passes = warmUp(entrant.trial, expected.length);

  for (let round = 0; round < rounds; round++) {
    // Each round starts with the next contender, so none always follows the same one's garbage.
    for (let turn = 0; turn < entrants.length; turn++) {
      const { trial, passes, times } = entrants[(round + turn) % entrants.length];
      times.push(timePasses(trial, expected.length, passes));
    }
    onRound();
  }

  const ourTimes = entrants[0].times;
  const timings = entrants.map(({ contender, trial, times, wrongAnswers }) => ({
    contender: contender.name,
    kind: contender.kind,
    milliseconds: spreadOf(times),
    ratio: spreadOf(times.map((time, round) => time / ourTimes[round])),
    wrongAnswers,
    measures: trial.measures?.(),
  }));
  return { name, size, queries: expected.length, timings };
}

/** Checks every contender's answers, warms them all up, then times them in turns. */
export async function measureSuite<Input>(suite: Suite<Input>, options: MeasureOptions): Promise<SuiteResults> {
  const { id, title, about, query, sizeLabel } = suite;
  const total = suite.cases.length * options.rounds;
  let done = 0;
  const cases = [];
  for (const testCase of suite.cases) {
    const report = (): void => options.onProgress?.({ done, total, label: testCase.name });
    report();
    cases.push(await measureCase(suite, testCase, options, () => (done++, report())));
  }
  return { id, title, about, query, sizeLabel, rounds: options.rounds, cases };
}
