import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { exitOnFailure } from '../scripts/launcher/run.mjs';
import { typedPath } from '../scripts/tools.ts';
import type { Benchmark, OutsideFiles, RecordedResults } from './benchmark.ts';
import { DRAGS, measureFrames } from './frames.ts';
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

function whenAndWhere(): { date: string; machine: string } {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const machine = `${cpus()[0].model.trim()}, ${cpus().length} cores, ${memory}, ${process.platform} ${process.arch}`;
  return { date: new Date().toISOString().slice(0, 10), machine };
}

function record(path: string, results: object): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, `${JSON.stringify(results, null, 1)}\n`);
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
  const topics = [...readdirSync('bench/topics').map((file) => file.replace(/\.ts$/, '')), 'frames'];
  const unknown = positionals.find((topic) => !topics.includes(topic));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". The topics are: ${topics.join(', ')}.`);
  const outside = values.maps === undefined ? undefined : readFolder(typedPath(values.maps));

  const chosen = positionals.length > 0 ? positionals : topics;
  const out = values.out === undefined ? 'bench/results' : typedPath(values.out);
  let ran = 0;
  for (const topic of chosen.filter((name) => name !== 'frames')) {
    const { default: benchmark } = (await import(`./topics/${topic}.ts`)) as { default: Benchmark };
    for (const suite of benchmark.suites(outside).filter(({ id }) => id === (values.suite ?? id))) {
      console.log(`\n${topic}: ${suite.title}`);
      const versions: Record<string, string> = { node: process.versions.node, 'moving-parts': versionIn('.') };
      async function importPeer<Module>(name: string): Promise<Module> {
        const packageName = name.split('/', name.startsWith('@') ? 2 : 1).join('/');
        versions[packageName] = versionIn(join('node_modules', packageName));
        return (await import(name)) as Module;
      }
      const measured = await measureSuite(suite, { rounds: ROUNDS, importPeer });
      versions.tinybench = versionIn('node_modules/tinybench');
      const results = { ...measured, ...whenAndWhere(), versions };
      print(results);
      record(join(out, topic, `${suite.id}.json`), results);
      ran++;
    }
  }
  const hasDrags = chosen.some((name) => name === 'frames' || DRAGS.some(({ topic }) => topic === name));
  if (hasDrags && values.suite === undefined) {
    const frames = await measureFrames();
    console.log('\nMilliseconds a frame, while dragging');
    console.table(frames.drags);
    record(join(out, 'frames.json'), { ...whenAndWhere(), ...frames });
    ran++;
  }
  if (ran === 0) throw new Error(`There is no suite "${values.suite}". One of outside maps also needs --maps.`);
});
