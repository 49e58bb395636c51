import { join } from 'node:path';
import { fromCondaForge } from './conda.mjs';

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

  const folder = await fromCondaForge({
    name: 'node-24',
    spec: 'nodejs>=24.16,<25',
    why: `Building the site needs Node 24.16 or a later 24 (or 22.23.4+, or 26.3+), and this is ${process.version}.`,
    otherwise: 'Install one from https://nodejs.org',
  });
  return process.platform === 'win32' ? join(folder, 'node.exe') : join(folder, 'bin', 'node');
}
