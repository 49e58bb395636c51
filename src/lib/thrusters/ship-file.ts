import { refuse } from '../checks.ts';
import { InputError } from '../input-error.ts';
import { decodeText } from '../text/index.ts';
import { checkShip, type Ship } from './ship.ts';

const FORMAT = 'moving-parts/ship';
const VERSION = 1;
export const MAX_SHIP_MEGABYTES = 1;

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
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...tidy(ship) }, null, 2)}\n`;
}

/**
 * Reads what {@link writeShip} or the site's editor wrote.
 *
 * @param data - The file's text or bytes, up to 1 MB.
 * @throws An `InputError` that names the field at fault, or says that the file is newer than this library.
 */
export function readShip(data: string | Uint8Array): Ship {
  const text = decodeText(data, MAX_SHIP_MEGABYTES);
  let file: (Ship & { format?: unknown; version?: unknown }) | null;
  try {
    file = JSON.parse(text) as typeof file;
  } catch (error) {
    throw new InputError(`The data is not JSON: ${(error as Error).message}.`);
  }
  if (file?.format !== FORMAT)
    throw new InputError(`The data is not a ship: its "format" is not "${FORMAT}".`);
  if (typeof file.version === 'number' && file.version > VERSION) {
    throw new InputError(
      `The ship is of version ${file.version}, which is newer than this library reads.`,
    );
  }
  if (file.version !== VERSION) refuse('The ship\'s "version"', String(VERSION), file.version);
  return tidy(file);
}
