import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findOnPath, run } from './run.mjs';

/**
 * The folder in the user's cache that holds a package from conda-forge, fetched if need be.
 * @param {{ name: string, spec: string, why: string, otherwise: string }} wanted
 * @returns {Promise<string>}
 */
export async function fromCondaForge({ name, spec, why, otherwise }) {
  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'moving-parts', name);
  const finished = join(folder, 'finished');
  if (existsSync(finished)) return folder;

  const micromamba = findOnPath('micromamba');
  if (!micromamba) throw new Error(`${why}\n${otherwise}, or put micromamba on PATH to have it fetched.`);
  console.error(`${why}\nFetching ${spec} from conda-forge into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await run(micromamba, ['create', '--yes', '--quiet', '--prefix', folder, ...channel, spec], { toStderr: true });
  writeFileSync(finished, '');
  return folder;
}
