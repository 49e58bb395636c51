import * as v from 'valibot';
import { readVersionedJson } from '../text/index.ts';
import { aFlag, aList, aNumber, anObject, readShape, someText } from '../text/internal.ts';
import { checkShip, type Ship } from './ship.ts';

const FILE = { noun: 'ship', format: 'moving-parts/ship', version: 1, megabytes: 1 };
export const MAX_SHIP_MEGABYTES: number = FILE.megabytes;

const THRUSTER = anObject({
  x: aNumber(),
  y: aNumber(),
  fx: aNumber(),
  fy: aNumber(),
  broken: v.optional(aFlag()),
});
const SHIP = anObject({
  name: someText(),
  look: someText(),
  hullMass: aNumber(),
  hullInertia: aNumber(),
  supportMass: aNumber(),
  thrusters: aList(
    v.pipe(
      THRUSTER,
      v.transform(({ broken, ...sound }) => (broken ? { ...sound, broken } : sound)),
    ),
  ),
});

/** Only the fields that a ship has, in a fixed order. */
function tidy(given: unknown): Ship {
  const ship = readShape('ship', SHIP, given);
  checkShip(ship);
  return ship;
}

/** A ship as versioned JSON, in the format that the site's editor exports. */
export function writeShip(ship: Ship): string {
  return `${JSON.stringify({ format: FILE.format, version: FILE.version, ...tidy(ship) }, null, 2)}\n`;
}

/**
 * Reads what {@link writeShip} or the site's editor wrote.
 *
 * @param data - The file's text or bytes, up to 1 MB.
 * @throws An `InputError` that names the field at fault, or says that the file is newer than this library.
 */
export function readShip(data: string | Uint8Array): Ship {
  return tidy(readVersionedJson(data, FILE));
}
