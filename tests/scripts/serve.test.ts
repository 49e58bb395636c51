import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, readdirSync, readlinkSync, rmSync, writeFileSync } from 'node:fs';
import { get } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { serveSite } from '../../src/cli/serve.ts';

function openFiles() {
  return readdirSync('/proc/self/fd').flatMap((number) => {
    try {
      return readlinkSync(`/proc/self/fd/${number}`);
    } catch {
      return []; // It was closed after the listing.
    }
  });
}

test.runIf(process.platform === 'linux').each([true, false])(
  'a cancelled download leaves no file open, with compression %s',
  async (compress) => {
    const folder = mkdtempSync(join(tmpdir(), 'moving-parts-serve-'));
    writeFileSync(join(folder, '404.html'), '');
    // More than the sockets can hold, so the server is still sending when the reader leaves.
    writeFileSync(join(folder, 'long.txt'), randomBytes(2 ** 25));
    const site = await serveSite({ folder, base: '/', port: 0, compress });
    onTestFinished(() => site.close().then(() => rmSync(folder, { recursive: true })));
    const countOpen = () => openFiles().filter((path) => path.endsWith('long.txt')).length;

    const request = get(`${site.url}long.txt`, { agent: false, headers: { 'accept-encoding': 'gzip' } });
    const [response] = await once(request, 'response');
    await once(response, 'readable');
    expect(countOpen()).toBe(1);
    response.destroy();
    await expect.poll(countOpen, { timeout: 5000 }).toBe(0);
  },
);
