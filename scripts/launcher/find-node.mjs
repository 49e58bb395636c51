import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { findOnPath, run } from './run.mjs';

/**
 * Whether the build tools accept this Node: 22.23.4, 24.16 or 26.3, and what follows each.
 * @param {string} version
 * @returns {boolean}
 */
export function canBuildWith(version) {
  const [major, minor, patch] = version.split('.').map(Number);
  if (major === 22) return minor > 23 || (minor === 23 && patch >= 4);
  if (major === 24) return minor >= 16;
  return major > 26 || (major === 26 && minor >= 3);
}

/**
 * The path of a Node that can build the site, fetched into the user's cache if need be.
 * @returns {Promise<string>}
 */
export async function findNode() {
  if (canBuildWith(process.versions.node)) return process.execPath;

  const folder = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'moving-parts', 'node-24');
  const node = process.platform === 'win32' ? join(folder, 'node.exe') : join(folder, 'bin', 'node');
  const finished = join(folder, 'finished');
  if (existsSync(finished) && existsSync(node)) return node;

  const tooOld = `Building the site needs Node 24.16 or a later 24 (or 22.23.4+, or 26.3+), and this is ${process.version}.`;
  const micromamba = findOnPath('micromamba');
  if (!micromamba) {
    throw new Error(`${tooOld}\nInstall one from https://nodejs.org, or put micromamba on PATH to have it fetched.`);
  }
  console.error(`${tooOld}\nFetching Node 24 from conda-forge into ${folder}`);
  rmSync(folder, { recursive: true, force: true });
  const channel = ['--override-channels', '--channel', 'conda-forge'];
  await run(micromamba, ['create', '--yes', '--quiet', '--prefix', folder, ...channel, 'nodejs>=24.16,<25'], {
    toStderr: true,
  });
  writeFileSync(finished, '');
  return node;
}
