import { readVersionedJson } from '../text/index.ts';
import { checkShip, type Ship } from './ship.ts';

const FILE = { noun: 'ship', format: 'moving-parts/ship', version: 1, megabytes: 1 };
export const MAX_SHIP_MEGABYTES: number = FILE.megabytes;

/** Only the fields that a ship has, in a fixed order. */
function tidy(ship: Ship): Ship {
  checkShip(ship);
  const { name, look, hullMass, hullInertia, supportMass } = ship;
  const thrusters = ship.thrusters.map(({ x, y, fx, fy, broken }) => ({
    x,
    y,
    fx,
    fy,
    ...(broken ? { broken } : {}),
  }));
  return { name, look, hullMass, hullInertia, supportMass, thrusters };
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
  return tidy(readVersionedJson(data, FILE) as Ship);
}
