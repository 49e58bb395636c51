import { cpSync, readdirSync, realpathSync, mkdirSync, statSync } from 'node:fs';

export function exportSite(site: string, target: string): void {
  const existing = statSync(target, { throwIfNoEntry: false });
  if (existing && !existing.isDirectory()) throw new Error(`${target} is a file, not a folder.`);
  if (existing && readdirSync(target).length > 0) {
    throw new Error(`${target} is not empty. Name a new or empty folder, so that nothing is overwritten.`);
  }
  mkdirSync(target, { recursive: true });
  cpSync(site, realpathSync(target), { recursive: true });
}
