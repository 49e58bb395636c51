import type { Benchmark } from './benchmark.ts';
import type { SuiteResults } from '../components/benchmarks/results.ts';
import { measureSuite } from './measure.ts';
import { serveJobs } from '../components/kit/jobs/serve-jobs.ts';

export type BenchRequest = { topic: string; suite: string };

const ROUNDS = 3;
const topics = import.meta.glob<Benchmark>('./topics/*.ts', { import: 'default' });

serveJobs(async ({ topic, suite: id }: BenchRequest, { report }): Promise<SuiteResults> => {
  const suite = (await topics[`./topics/${topic}.ts`]()).suites().find((candidate) => candidate.id === id);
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
