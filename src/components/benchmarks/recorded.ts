// What `npm run bench` last wrote. Only the build reads it.
import { globSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { RecordedResults } from './results.ts';

const FOLDER = 'bench/results';

export function readRecorded<Results>(file: string): Results {
  return JSON.parse(readFileSync(join(FOLDER, file), 'utf8')) as Results;
}

export const RECORDED = globSync('*/*.json', { cwd: FOLDER })
  .sort()
  .map((file) => ({ topic: dirname(file), results: readRecorded<RecordedResults>(file) }));

export function recorded(topic: string, suite: string): RecordedResults {
  const found = RECORDED.find((entry) => entry.topic === topic && entry.results.id === suite);
  if (!found) throw new Error(`No results are recorded for ${topic}/${suite}. Run: npm run bench ${topic}`);
  return found.results;
}
