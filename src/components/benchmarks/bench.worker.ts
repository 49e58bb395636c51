import type { Benchmark, SuiteResults } from '../../../bench/benchmark.ts';
import { measureSuite } from '../../../bench/measure.ts';
import { serveJobs } from '../kit/jobs/serve-jobs.ts';

export type BenchRequest = { topic: string; suite: string };

const ROUNDS = 3;
const topics = import.meta.glob<Benchmark>('../../../bench/topics/*.ts', { import: 'default' });

serveJobs(async ({ topic, suite: id }: BenchRequest, { report }): Promise<SuiteResults> => {
  const suite = (await topics[`../../../bench/topics/${topic}.ts`]()).suites().find((candidate) => candidate.id === id);
  if (!suite) throw new Error(`The ${topic} benchmark has no suite "${id}".`);
  return measureSuite(
    { ...suite, contenders: suite.contenders.filter(({ kind }) => kind !== 'peer') },
    {
      rounds: ROUNDS,
      onProgress: report,
      importPeer: (name) => Promise.reject(new Error(`${name} is not on the site.`)),
    },
  );
});
