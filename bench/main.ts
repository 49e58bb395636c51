import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { cpus, totalmem } from 'node:os';
import { dirname, join } from 'node:path';
import { parseArgs } from 'node:util';
import { ensureBrowser } from '../scripts/browser.ts';
import { buildAll } from '../scripts/build.ts';
import { exitOnFailure } from '../scripts/launcher/run.mjs';
import { typedPath } from '../scripts/tools.ts';
import type { Benchmark, OutsideFiles } from '../src/benchmarks/benchmark.ts';
import type { RecordedResults } from '../src/components/benchmarks/results.ts';
import { measureSuite } from '../src/benchmarks/measure.ts';
import { withBuiltSite } from './pages/built-site.ts';
import { PAGE_BENCHMARKS } from './pages/index.ts';
import { meanRatio, rowsOf, verdict } from '../src/components/benchmarks/summary.ts';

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
    options: {
      maps: { type: 'string' },
      suite: { type: 'string' },
      out: { type: 'string' },
      article: { type: 'string', multiple: true },
      'no-build': { type: 'boolean' },
    },
  });
  const topics = readdirSync('src/benchmarks/topics').map((file) => file.replace(/\.ts$/, ''));
  const names = [...topics, ...Object.keys(PAGE_BENCHMARKS)];
  const unknown = positionals.find((name) => !names.includes(name));
  if (unknown) throw new Error(`There is no benchmark "${unknown}". There are: ${names.join(', ')}.`);
  const outside = values.maps === undefined ? undefined : readFolder(typedPath(values.maps));

  const chosen = positionals.length > 0 ? positionals : topics;
  const out = values.out === undefined ? 'bench/results' : typedPath(values.out);
  let ran = 0;
  for (const topic of chosen.filter((name) => topics.includes(name))) {
    const { default: benchmark } = (await import(`../src/benchmarks/topics/${topic}.ts`)) as { default: Benchmark };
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
  const inBrowser = chosen.filter((name) => name in PAGE_BENCHMARKS);
  if (inBrowser.length > 0) {
    await ensureBrowser();
    if (!values['no-build']) await buildAll();
  }
  for (const name of inBrowser) {
    await withBuiltSite(async (site) => {
      const stranger = values.article?.find((slug) => !site.articles.includes(slug));
      if (stranger) throw new Error(`There is no article "${stranger}". There are: ${site.articles.join(', ')}.`);
      const results = await PAGE_BENCHMARKS[name]({ ...site, articles: values.article ?? site.articles });
      record(join(out, `${name}.json`), {
        ...whenAndWhere(),
        browser: `Chromium ${site.browser.version()}`,
        ...results,
      });
    });
    ran++;
  }
  if (ran === 0) throw new Error(`There is no suite "${values.suite}". One of outside maps also needs --maps.`);
});
