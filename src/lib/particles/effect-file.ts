import * as v from 'valibot';
import { readVersionedJson } from '../text/index.ts';
import { aList, aNumber, anObject, aPoint, readShape, someText } from '../text/internal.ts';
import { tidyEffect, type Effect, type Emitter } from './effect.ts';

const FILE = { noun: 'effect', format: 'moving-parts/effect', version: 1, megabytes: 1 };
export const MAX_EFFECT_MEGABYTES: number = FILE.megabytes;

const NUMBERS = aList(aNumber());
const FIELDS = {
  offset: aPoint(),
  rate: aNumber(),
  bursts: aList(anObject({ time: aNumber(), count: aNumber() })),
  repeat: aNumber(),
  shape: someText(),
  radius: aNumber(),
  life: NUMBERS,
  direction: aNumber(),
  spread: aNumber(),
  speed: NUMBERS,
  gravity: aPoint(),
  drag: aNumber(),
  size: NUMBERS,
  alpha: NUMBERS,
  color: aList(someText()),
  angle: NUMBERS,
  spin: NUMBERS,
  sprite: someText(),
  image: someText(),
  blend: someText(),
} satisfies Record<keyof Emitter, v.GenericSchema>;
/** An unknown field is kept here, so that it is refused by name as it would be in a call. */
const EFFECT = anObject({ emitters: aList(v.partial(v.looseObject(FIELDS, 'an object'))) });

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
  return tidyEffect(readShape('effect', EFFECT, readVersionedJson(data, FILE)) as Effect);
}
