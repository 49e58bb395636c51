import { siteAddress } from '../site/addresses.ts';

/** Opens one of the site's own notebooks. `code` takes the place of the cell that it is built round. */
export function notebookAddress(sample: string, code?: string): string {
  return siteAddress(`notebook/#${new URLSearchParams({ open: sample, ...(code && { code }) })}`);
}

/** Starts the id of each of the reader's notebooks. */
export const NOTEBOOK_PREFIX = 'notebook-';
