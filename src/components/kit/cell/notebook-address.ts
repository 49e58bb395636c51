import { siteAddress } from '../../site/addresses.ts';

/** Opens one of the site's own notebooks. `code` takes the place of its first cell of code. */
export function notebookAddress(sample: string, code?: string): string {
  return siteAddress(`notebook/#${new URLSearchParams({ open: sample, ...(code && { code }) })}`);
}
