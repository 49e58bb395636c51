import { createHash } from 'node:crypto';

/**
 * Runs before the first paint, so that a chosen theme never flashes and controls show only where they work. A page that
 * opens at its top is laid out gradually; one that opens further down needs its true heights at once.
 */
export const EARLY_SCRIPT =
  "document.documentElement.dataset.scripts='';" +
  "if(!document.fullscreenEnabled)document.documentElement.dataset.noFullScreen='';" +
  "if(!location.hash&&performance.getEntriesByType('navigation')[0]?.type==='navigate')" +
  "document.documentElement.dataset.gradual='';" +
  "try{const t=localStorage.getItem('moving-parts:theme');" +
  "if(t==='light'||t==='dark')document.documentElement.dataset.theme=t}catch{}";

export const EARLY_SCRIPT_HASH = `sha256-${createHash('sha256').update(EARLY_SCRIPT).digest('base64')}` as const;
