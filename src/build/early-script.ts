import { createHash } from 'node:crypto';

/** Runs before the first paint, so that a chosen theme never flashes and controls show only with scripts. */
export const EARLY_SCRIPT =
  "document.documentElement.dataset.scripts='';" +
  "try{const t=localStorage.getItem('moving-parts:theme');" +
  "if(t==='light'||t==='dark')document.documentElement.dataset.theme=t}catch{}";

export const EARLY_SCRIPT_HASH = `sha256-${createHash('sha256').update(EARLY_SCRIPT).digest('base64')}` as const;
