import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import compression from '@polka/compression';
import sirv from 'sirv';

const LOOPBACK = '127.0.0.1';

export type ServeOptions = { folder: string; base: string; port: number; orAnyPort?: boolean; compress?: boolean };
export type RunningSite = { url: string; close(): Promise<void> };

/** The sub-path that the site in `dist` was built for. */
export function readBuiltBase(dist: string): string {
  return (JSON.parse(readFileSync(join(dist, 'build.json'), 'utf8')) as { base: string }).base;
}

function answerFrom(folder: string, base: string): RequestListener {
  // In dev mode sirv looks at the disk for each request, so a rebuild shows without a restart.
  const files = sirv(folder, { dev: true, etag: true });
  const missingPage = readFileSync(join(folder, '404.html'));
  return (request, response) => {
    const address = request.url ?? '/';
    const notFound = (): void =>
      void response.writeHead(404, { 'Content-Type': 'text/html; charset=utf-8' }).end(missingPage);
    if (address.startsWith(base)) {
      request.url = address.slice(base.length - 1);
      files(request, response, notFound);
    } else if (address === '/' || `${address}/` === base) response.writeHead(302, { Location: base }).end();
    else notFound();
  };
}

function compressed(answer: RequestListener): RequestListener {
  const gzip = compression();
  return (request, response) => gzip(request, response, () => answer(request, response));
}

/** sirv leaves its file open if the browser goes away. This must listen first, as compression diverts later listeners. */
function closingFiles(answer: RequestListener): RequestListener {
  return (request, response) => {
    let file: Readable | undefined;
    response.on('pipe', (source) => (file = source)).on('close', () => file?.destroy());
    answer(request, response);
  };
}

export async function serveSite(options: ServeOptions): Promise<RunningSite> {
  const { folder, base, port, orAnyPort, compress } = options;
  const answer = answerFrom(folder, base);
  const server = createServer(closingFiles(compress ? compressed(answer) : answer));
  try {
    await once(server.listen(port, LOOPBACK), 'listening');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'EADDRINUSE') throw error;
    if (orAnyPort) return serveSite({ ...options, port: 0 });
    throw new Error(`Port ${port} is in use. Choose another with --port.`, { cause: error });
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}${base}`,
    async close() {
      server.close().closeAllConnections();
      await once(server, 'close');
    },
  };
}
