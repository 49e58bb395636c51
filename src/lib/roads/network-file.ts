import * as v from 'valibot';
import { readVersionedJson } from '../text/index.ts';
import {
  aFlag,
  aList,
  aNumber,
  anObject,
  aPoint,
  readShape,
  someText,
} from '../text/internal.ts';
import type { Network } from './network.ts';
import { tidyNetwork } from './tidy-network.ts';

const FORMAT = 'moving-parts/roads';
const VERSION = 1;
export const MAX_NETWORK_MEGABYTES = 2;

const END = anObject({ anchor: aNumber(), arm: aNumber() });
const ANCHOR = anObject({
  id: aNumber(),
  kind: someText(),
  x: aNumber(),
  y: aNumber(),
  heading: aNumber(),
  arms: aList(anObject({ in: aNumber(), out: aNumber() })),
});
const ROAD = anObject({
  id: aNumber(),
  from: END,
  to: END,
  via: v.optional(aList(aPoint())),
  closed: v.optional(aFlag()),
});
const NETWORK = anObject({ anchors: aList(ANCHOR), roads: aList(ROAD) });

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
  return tidyNetwork(readShape('network', NETWORK, readVersionedJson(data, kind)) as Network);
}
