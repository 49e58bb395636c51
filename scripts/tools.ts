import { readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { run } from './launcher/run.mjs';

/** Runs a package's own command with this Node. `command` picks one where there are several. */
export function runTool(name: string, toolArguments: string[], command = name): Promise<void> {
  const folder = join('node_modules', name);
  const { bin } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8')) as {
    bin: string | Record<string, string | undefined>;
  };
  const file = typeof bin === 'string' ? bin : (bin[command] ?? Object.values(bin)[0] ?? '');
  return run(process.execPath, [join(folder, file), ...toolArguments]);
}

/** Runs one of our TypeScript files, whose types Node strips. */
export function runScript(file: string, scriptArguments: string[]): Promise<void> {
  return run(process.execPath, [file, ...scriptArguments]);
}

/** npm runs scripts in the project's folder, but a typed path means the folder that it was typed in. */
export function typedPath(path: string): string {
  return resolve(process.env.INIT_CWD ?? '.', path);
}
