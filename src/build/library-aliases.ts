import { fileURLToPath } from 'node:url';

const library = fileURLToPath(new URL('../lib', import.meta.url));

/** Lets examples and cells import `moving-parts/…` as a user does, and get today's source. */
export const LIBRARY_ALIASES = [
  { find: /^moving-parts$/, replacement: `${library}/index.ts` },
  { find: /^moving-parts\/([\w-]+)$/, replacement: `${library}/$1/index.ts` },
];
