// What each npm script does, once the launcher has found a Node and installed the packages.
import { resolve } from 'node:path';
import { buildAll, buildReference } from './build.ts';
import { ensureBrowser } from './browser.ts';
import { exitOnFailure, run } from './launcher/run.mjs';
import { runScript, runTool } from './tools.ts';

const [task, ...rest] = process.argv.slice(2);

async function step(name: string, work: () => Promise<unknown>): Promise<void> {
  console.log(`\n── ${name}`);
  const began = performance.now();
  await work();
  console.log(`── ${name}: ${((performance.now() - began) / 1000).toFixed(0)} s`);
}

const TASKS: Record<string, () => Promise<void>> = {
  build: buildAll,

  async prepare() {
    // A package always serves from the root, whatever the packer's shell has set.
    delete process.env.BASE_PATH;
    await buildAll();
  },

  async start() {
    await buildAll();
    await run(process.execPath, [resolve('dist/cli/main.js'), ...rest]);
  },

  async dev() {
    await buildReference();
    await runTool('astro', ['dev', '--ignore-lock', ...rest]);
  },

  async test() {
    delete process.env.BASE_PATH;
    await step('Browser', ensureBrowser);
    await step('Build', buildAll);
    await step('Lint, format and types', () =>
      Promise.all([
        runTool('eslint', ['--max-warnings', '0', '.']),
        runTool('prettier', ['--check', '.']).then(() => runTool('astro', ['check', '--minimumSeverity', 'warning'])),
      ]),
    );
    await step('Unit and property tests', () => runTool('vitest', ['run']));
    await step('Browser tests', () => runTool('@playwright/test', ['test']));
  },

  async format() {
    await runTool('prettier', ['--write', '--log-level', 'warn', '.']);
  },

  reference: () => runScript('tests/reference/main.ts', rest),
  bench: () => runScript('bench/main.ts', rest),

  async shots() {
    await ensureBrowser();
    if (!rest.includes('--no-build') && !rest.includes('--at')) await buildAll();
    await runScript('scripts/shots.ts', rest);
  },
};

await exitOnFailure(TASKS[task]);
