import { spawn } from 'node:child_process';
import { accessSync, constants } from 'node:fs';
import { basename, delimiter, join } from 'node:path';

const SIGNALS = /** @type {const} */ (['SIGINT', 'SIGTERM', 'SIGHUP']);
const firstParent = process.ppid;

/** A child that failed. It has already said why. */
class ChildFailure extends Error {}

/**
 * Runs a program to its end. Whatever stops this process stops the program too.
 * @param {string} program
 * @param {string[]} programArguments
 * @param {{ env?: Record<string, string>, toStderr?: boolean }} [options]
 * @returns {Promise<void>}
 */
export function run(program, programArguments, { env = {}, toStderr = false } = {}) {
  const child = spawn(program, programArguments, {
    stdio: ['inherit', toStderr ? process.stderr : 'inherit', 'inherit'],
    env: { ...process.env, ...env },
  });
  /** @param {NodeJS.Signals} signal */
  const passOn = (signal) => void child.kill(signal);
  for (const signal of SIGNALS) process.on(signal, passOn);
  // npm signals only its shell, and some shells die without telling their child.
  const orphanWatch = setInterval(() => process.ppid !== firstParent && passOn('SIGTERM'), 250).unref();

  return new Promise((resolve, reject) => {
    child.on('error', (error) => reject(new Error(`Could not run ${program}: ${error.message}`)));
    child.on('exit', (code, signal) => {
      clearInterval(orphanWatch);
      for (const name of SIGNALS) process.off(name, passOn);
      if (child.killed) process.kill(process.pid, signal ?? 'SIGTERM');
      else if (code === 0) resolve();
      else reject(new ChildFailure(`${basename(program)} ended with ${signal ?? code}`));
    });
  });
}

/**
 * @param {() => Promise<void>} work
 * @returns {Promise<void>}
 */
export async function exitOnFailure(work) {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof ChildFailure)) console.error(error instanceof Error ? error.message : error);
    process.exit(1);
  }
}

/**
 * @param {string} path
 * @returns {boolean}
 */
export function isExecutable(path) {
  try {
    accessSync(path, constants.X_OK);
    return true;
  } catch {
    return false;
  }
}

/**
 * @param {string} name
 * @returns {string | undefined}
 */
export function findOnPath(name) {
  const file = process.platform === 'win32' ? `${name}.exe` : name;
  return (process.env.PATH ?? '')
    .split(delimiter)
    .map((folder) => join(folder, file))
    .find(isExecutable);
}
