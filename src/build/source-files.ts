import { globSync } from 'node:fs';

/** The files that have a page under /source/. */
export function listSourceFiles(): string[] {
  return globSync(['src/{lib,components,examples}/**/*.{ts,tsx}', 'bench/*/*.ts'])
    .map((path) => path.replaceAll('\\', '/'))
    .sort();
}
