import { gzipSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export type Weight = { script: number; total: number };

const gzipped = (body: Buffer | string): number => Math.min(gzipSync(body).length, Buffer.byteLength(body));

/** Starts to note all that the page and its workers fetch. The function that it gives adds up their gzipped bytes. */
export function watchWeight(page: Page): () => Promise<Weight> {
  const fetched = new Map<string, Promise<Buffer>>();
  page.context().on('response', (response) => {
    if (response.url().startsWith('http')) fetched.set(response.url(), response.body());
  });
  return async () => {
    await page.waitForLoadState('networkidle');
    const inline = await page.locator('script:not([src])').allTextContents();
    const weight = { script: gzipped(inline.join('\n')), total: 0 };
    for (const [address, body] of fetched) {
      const bytes = gzipped(await body);
      weight.total += bytes;
      if (/\.(m?js|wasm)$/.test(address)) weight.script += bytes;
    }
    return weight;
  };
}
