import { readVersionedJson } from '../text/index.ts';
import type { Network } from './network.ts';
import { tidyNetwork } from './tidy-network.ts';

const FORMAT = 'moving-parts/roads';
const VERSION = 1;
export const MAX_NETWORK_MEGABYTES = 2;

/** A network as versioned JSON, in the format that the site's editor saves. */
export function writeNetwork(network: Network): string {
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...tidyNetwork(network) }, null, 2)}\n`;
}

/**
 * Reads what {@link writeNetwork} or the site's editor wrote.
 *
 * @param data - The file's text or bytes, up to 2 MB.
 * @throws An `InputError` that names the field at fault, or says that the file is newer than this library.
 */
export function readNetwork(data: string | Uint8Array): Network {
  const kind = {
    noun: 'road network',
    format: FORMAT,
    version: VERSION,
    megabytes: MAX_NETWORK_MEGABYTES,
  };
  return tidyNetwork(readVersionedJson(data, kind) as Network);
}
