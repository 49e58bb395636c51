import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

type Manifest = { version: string; license?: string; dependencies?: Record<string, string> };

function manifestOf(name: string): Manifest {
  return JSON.parse(readFileSync(join('node_modules', name, 'package.json'), 'utf8')) as Manifest;
}

/** These packages and all that they depend on. */
export function withDependencies(names: readonly string[]): string[] {
  const all = new Set(names);
  for (const name of all)
    for (const dependency of Object.keys(manifestOf(name).dependencies ?? {})) all.add(dependency);
  return [...all];
}

/** Our licence, then those of the packages whose code or fonts come along. */
export function licenceText(packages: readonly string[]): string {
  const theirs = packages.toSorted().map((name) => {
    const folder = join('node_modules', name);
    const file = readdirSync(folder, { recursive: true, withFileTypes: true }).find(
      (entry) => entry.isFile() && /^licen[cs]e/i.test(entry.name),
    );
    const { version, license } = manifestOf(name);
    return `${name} ${version}\n\n${file ? readFileSync(join(file.parentPath, file.name), 'utf8').trim() : `Licence: ${license}`}`;
  });
  return [`Moving Parts\n\n${readFileSync('LICENSE', 'utf8').trim()}`, ...theirs].join(`\n\n${'-'.repeat(72)}\n\n`);
}
