import { join } from 'node:path';
import { fromCondaForge } from './launcher/conda.mjs';
import { findOnPath, run } from './launcher/run.mjs';

export async function lintWorkflows(): Promise<void> {
  const wanted = {
    name: 'actionlint',
    spec: 'actionlint',
    why: 'Checking the workflow needs actionlint, which is not on PATH.',
    otherwise: 'Install it from https://github.com/rhysd/actionlint',
  };
  const actionlint = findOnPath('actionlint') ?? join(await fromCondaForge(wanted), 'bin', 'actionlint');
  await run(actionlint, ['.github/workflows/pages.yml']);
}
