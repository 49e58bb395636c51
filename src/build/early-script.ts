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

/**
 * Runs before anything else in an embed, and puts a storage that forgets in the place of the browser's. So no figure can
 * read or change the reader's saved work there. The host may name a theme.
 */
export const EMBED_SCRIPT =
  "for(const area of['localStorage','sessionStorage']){const m=new Map;Object.defineProperty(window,area,{value:{" +
  'getItem:k=>m.get(k)??null,setItem(k,v){m.set(k,v)},removeItem(k){m.delete(k)},' +
  'key:i=>[...m.keys()][i]??null,get length(){return m.size}}})}' +
  "localStorage.setItem('moving-parts:theme',new URLSearchParams(location.search).get('theme'))";

export const INLINE_SCRIPT_HASHES = [EARLY_SCRIPT, EMBED_SCRIPT].map(
  (script) => `sha256-${createHash('sha256').update(script).digest('base64')}` as const,
);
