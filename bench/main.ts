import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { exitOnFailure } from '../scripts/launcher/run.mjs';
import { typedPath } from '../scripts/tools.ts';
import type { Benchmark, OutsideFiles, RecordedResults } from './benchmark.ts';
import { measureSuite } from './measure.ts';
import { meanRatio, rowsOf, verdict } from './summary.ts';

const ROUNDS = 5;

function versionIn(folder: string): string {
  return (JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as { version: string }).version;
}

function readFolder(folder: string): OutsideFiles {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new Error(`--maps: ${folder} is not a folder.`);
  const files = readdirSync(folder, { withFileTypes: true }).filter((entry) => !entry.isDirectory());
  return new Map(files.map(({ name }) => [name, readFileSync(join(folder, name), 'utf8')]));
}

function print(results: RecordedResults): void {
  const rows = rowsOf(results);
  console.table(
    rows.map(({ name, contender, kind, milliseconds, ratio, wrongAnswers, measures }) => ({
      case: name,
      contender,
      [`ms a ${results.query}`]: milliseconds.median,
      'ours is': kind === 'ours' ? '' : `${verdict(ratio.median)} (${ratio.low} to ${ratio.high})`,
      wrong: wrongAnswers,
      ...measures,
    })),
  );
  for (const contender of new Set(rows.filter(({ kind }) => kind !== 'ours').map((row) => row.contender))) {
    console.log(`Against ${contender}, as a geometric mean: ours is ${verdict(meanRatio(results, contender))}`);
  }
}

await exitOnFailure(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { maps: { type: 'string' }, suite: { type: 'string' }, out: { type: 'string' } },
  });
  const topics = readdirSync('bench/topics').map((file) => file.replace(/\.ts$/, ''));
  const unknown = positionals.find((topic) => !topics.includes(topic));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". The topics are: ${topics.join(', ')}.`);
  const outside = values.maps === undefined ? undefined : readFolder(typedPath(values.maps));

  let ran = 0;
  for (const topic of positionals.length > 0 ? positionals : topics) {
    const { default: benchmark } = (await import(`./topics/${topic}.ts`)) as { default: Benchmark };
    for (const suite of benchmark.suites(outside).filter(({ id }) => id === (values.suite ?? id))) {
      console.log(`\n${topic}: ${suite.title}`);
      const versions: Record<string, string> = { node: process.versions.node, 'moving-parts': versionIn('.') };
      async function importPeer<Module>(name: string): Promise<Module> {
        versions[name] = versionIn(join('node_modules', name));
        return (await import(name)) as Module;
      }
      const measured = await measureSuite(suite, { rounds: ROUNDS, importPeer });
      versions.tinybench = versionIn('node_modules/tinybench');
      const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
      const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${memory}, ${process.platform} ${process.arch}`;
      const results = { ...measured, date: new Date().toISOString().slice(0, 10), machine, versions };
      print(results);

      const folder = join(values.out === undefined ? 'bench/results' : typedPath(values.out), topic);
      mkdirSync(folder, { recursive: true });
      writeFileSync(join(folder, `${suite.id}.json`), `${JSON.stringify(results, null, 1)}\n`);
      ran++;
    }
  }
  if (ran === 0) throw new Error(`There is no suite "${values.suite}". One of outside maps also needs --maps.`);
});
