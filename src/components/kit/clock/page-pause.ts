const listeners = new Set<(paused: boolean) => void>();
let paused: boolean | undefined;

export function setPagePaused(value: boolean): void {
  paused = value;
  for (const listener of listeners) listener(value);
}

/** Calls the listener now and at each change. The page starts paused for a reader who asks for less motion. */
export function watchPagePause(listener: (paused: boolean) => void): () => void {
  if (paused === undefined) {
    const calm = matchMedia('(prefers-reduced-motion: reduce)');
    paused = calm.matches;
    calm.addEventListener('change', () => setPagePaused(calm.matches));
  }
  listeners.add(listener);
  listener(paused);
  return () => void listeners.delete(listener);
}
