import { exports as packageExports } from '../../../../package.json';

/** What a reader's code can import: `moving-parts`, and each of its topics. */
export const LIBRARY_NAMES = Object.keys(packageExports)
  .filter((subpath) => !subpath.endsWith('.json'))
  .map((subpath) => `moving-parts${subpath.slice(1)}`);
