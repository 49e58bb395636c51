import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { run } from './run.mjs';

/** Set in the environment while our own `npm ci` runs. */
export const INSTALLING = 'MOVING_PARTS_INSTALLING';
const STAMP = 'node_modules/.lockfile-hash';

/**
 * Runs `npm ci`, unless the packages of this very lockfile are there already.
 * @param {string} node
 * @returns {Promise<void>}
 */
export async function installPackages(node) {
  const hash = createHash('sha256').update(readFileSync('package-lock.json')).digest('hex');
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === hash) return;

  console.error('Installing packages with npm ci');
  // An outer npm hands its own flags down, such as --omit=dev, --dry-run or --global.
  const ci = ['ci', '--include=dev', '--include=optional', '--no-dry-run', '--no-global', '--prefix', process.cwd()];
  const npm = process.env.npm_execpath;
  const options = { env: { [INSTALLING]: '1' }, toStderr: true };
  await (npm?.endsWith('npm-cli.js') ? run(node, [npm, ...ci], options) : run('npm', ci, options));
  writeFileSync(STAMP, hash);
}
