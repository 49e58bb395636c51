import { readVersionedJson } from '../text/index.ts';
import { tidyEffect, type Effect } from './effect.ts';

const FILE = { noun: 'effect', format: 'moving-parts/effect', version: 1, megabytes: 1 };
export const MAX_EFFECT_MEGABYTES: number = FILE.megabytes;

/** An effect as versioned JSON, with every default written out, as the site's editor exports it. */
export function writeEffect(effect: Effect): string {
  return `${JSON.stringify({ format: FILE.format, version: FILE.version, ...tidyEffect(effect) }, null, 2)}\n`;
}

/**
 * Reads what {@link writeEffect} or the site's editor wrote.
 *
 * @param data - The file's text or bytes, up to 1 MB.
 * @throws An `InputError` that names the field at fault, or says that the file is newer than this library.
 */
export function readEffect(data: string | Uint8Array): Effect {
  return tidyEffect(readVersionedJson(data, FILE) as Effect);
}
