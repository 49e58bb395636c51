// Runs every figure in Firefox or WebKit: from its kept links and saved work, and then played roughly with its clock running.
import { readdirSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { bringIntoView, untilSettled } from '../../bench/pages/built-site.ts';
import { exitOnFailure } from '../../scripts/launcher/run.mjs';
import { roughPlayer } from '../../scripts/rough-play.ts';
import { serveSite } from '../../src/cli/serve.ts';
import { keptLinks, keptWork } from '../saved/kept.ts';
import { asCode, call, type Engine } from './engine.ts';
import { openFirefox } from './firefox.ts';
import { breakCell, complaintsOf, followLink, playRoughly, raceEditedCell, search } from './in-page.ts';
import { playSandbox } from './play-sandbox.ts';
import { openWebKit } from './webkit.ts';

const ENGINES = { firefox: openFirefox, webkit: openWebKit };

function figuresInPage() {
  return Array.from(document.querySelectorAll<HTMLElement>('figure[data-figure]'), ({ id, dataset }) => ({
    id,
    names: [id, ...(dataset.aliases?.split(' ') ?? [])],
    isCell: 'cell' in dataset,
  }));
}

async function playFigure(engine: Engine, { id, isCell }, hashes: string[]) {
  const onFigure = (work, helper = undefined) =>
    engine.evaluate(`(${work})(document.getElementById(${asCode(id)}), ${helper})`) as Promise<string[]>;
  await onFigure(bringIntoView);
  await onFigure(untilSettled);
  const problems = await onFigure(complaintsOf);
  if (isCell) problems.push(...(await onFigure(raceEditedCell, untilSettled)));
  for (const hash of hashes) {
    await call(engine, followLink, hash);
    await onFigure(untilSettled);
    problems.push(...(await onFigure(complaintsOf)));
  }
  problems.push(...(await onFigure(playRoughly, roughPlayer)));
  if (isCell) problems.push(...(await onFigure(breakCell, untilSettled)));
  return problems.map((problem) => `#${id}: ${problem}`);
}

async function playArticle(engine: Engine, site: string, article: string) {
  const work = keptWork().filter((kept) => kept.article === article);
  await call(engine, (all) => all.forEach(({ key, value }) => localStorage.setItem(key, value)), work);
  await engine.goto(site + article);
  const figures = (await call(engine, figuresInPage)) as ReturnType<typeof figuresInPage>;
  const problems = figures.length > 0 ? [] : ['it has no figure'];
  for (const figure of figures) {
    const links = keptLinks().filter((link) => link.article === article && figure.names.includes(link.figure));
    const hashes = links.map(({ hash }) => hash);
    problems.push(...(await playFigure(engine, figure, hashes)));
  }
  return { count: figures.length, problems: [...problems, ...(await engine.takeErrors())] };
}

await exitOnFailure(async () => {
  const { positionals } = parseArgs({ allowPositionals: true, options: { 'no-build': { type: 'boolean' } } });
  const [name, ...chosen] = positionals;
  const slugs = chosen.length > 0 ? chosen : ['', ...readdirSync('dist/site/articles'), 'notebook'];
  const site = await serveSite({ folder: 'dist/site', base: '/', port: 0 });
  const engine: Engine = await ENGINES[name]();
  try {
    console.log(engine.version);
    await engine.goto(site.url);
    if (chosen.length === 0) await call(engine, search, 'heuristic');

    let failures = 0;
    function report(what: string, problems: string[]) {
      console.log(`${problems.length > 0 ? '✘' : '✓'} ${what}`);
      for (const problem of new Set(problems)) console.log(`    ${problem}`);
      failures += problems.length;
    }
    for (const slug of slugs) {
      if (slug === 'notebook') report('the notebook and the exercises', await playSandbox(engine, site.url));
      else {
        const article = slug && `articles/${slug}/`;
        const { count, problems } = await playArticle(engine, site.url, article);
        report(`/${article}, figures: ${count}`, problems);
      }
    }
    if (failures > 0) throw new Error(`${engine.version} met ${failures} problems.`);
  } finally {
    await engine.close();
    await site.close();
  }
});
