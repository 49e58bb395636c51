import type { RecordedResults } from '../../../bench/benchmark.ts';

const files = import.meta.glob<RecordedResults>('../../../bench/results/*/*.json', { eager: true, import: 'default' });

/** What `npm run bench` last wrote. Only the build reads it. */
export const RECORDED = Object.entries(files).map(([path, results]) => ({ topic: path.split('/').at(-2), results }));

export function recorded(topic: string, suite: string): RecordedResults {
  const found = RECORDED.find((entry) => entry.topic === topic && entry.results.id === suite);
  if (!found) throw new Error(`No results are recorded for ${topic}/${suite}. Run: npm run bench ${topic}`);
  return found.results;
}
