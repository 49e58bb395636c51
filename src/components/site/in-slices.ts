const SLICE_MS = 5;

/** Takes the steps a few at a time, so that the page can answer the reader in between. */
export async function inSlices(steps: Iterator<unknown>): Promise<void> {
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve));
    const began = performance.now();
    do if (steps.next().done) return;
    while (performance.now() - began < SLICE_MS);
  }
}
