import { readFileSync } from 'node:fs';

/** The library's subpaths, from the one list that users can import from. */
export function publicTopics(): string[] {
  const { exports } = JSON.parse(readFileSync('package.json', 'utf8')) as { exports: object };
  return Object.keys(exports).flatMap((subpath) => /^\.\/([\w-]+)$/.exec(subpath)?.[1] ?? []);
}
