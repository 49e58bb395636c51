// Loaded when a ship is opened or saved.
import { readShip, writeShip, type Ship } from '../../../lib/thrusters/index.ts';
import { MAX_SHIP_MEGABYTES } from '../../../lib/thrusters/internal.ts';
import type { SavedFile } from '../../kit/editor/EditorShell.tsx';
import { bytesOf } from '../../kit/file-bytes.ts';
import { FARTHEST, STRONGEST } from '../world/thruster-state.ts';
import { HEAVIEST_SUPPORTS, HULL_RANGE, LONGEST_NAME, MOST_THRUSTERS } from './fleet.ts';

/** The library takes far larger ships than fit on the editor's grid. This tells why one does not, or gives null. */
export function misfitOf({ name, look, hullMass, hullInertia, supportMass, thrusters }: Ship): string | null {
  const [lightest, heaviest] = HULL_RANGE;
  if (Math.max(name.length, look.length) > LONGEST_NAME)
    return `The editor needs a name and a look of at most ${LONGEST_NAME} characters.`;
  if (thrusters.length > MOST_THRUSTERS)
    return `It has ${thrusters.length} thrusters, and the editor holds ${MOST_THRUSTERS}.`;
  if ([hullMass, hullInertia].some((value) => value < lightest || value > heaviest)) {
    return `The editor needs a hullMass and a hullInertia from ${lightest} to ${heaviest}.`;
  }
  if (supportMass > HEAVIEST_SUPPORTS) return `The editor needs a supportMass of at most ${HEAVIEST_SUPPORTS}.`;
  const far = thrusters.findIndex(({ x, y }) => Math.max(Math.abs(x), Math.abs(y)) > FARTHEST);
  if (far >= 0) return `Thruster ${far + 1} is off the editor’s grid, which runs ${FARTHEST} m each way.`;
  const strong = thrusters.findIndex(({ fx, fy }) => Math.max(Math.abs(fx), Math.abs(fy)) > STRONGEST);
  return strong >= 0 ? `Thruster ${strong + 1} has a force above the editor’s limit of ${STRONGEST}.` : null;
}

export async function readShipFile(file: File): Promise<Ship> {
  const ship = readShip(await bytesOf(file, MAX_SHIP_MEGABYTES));
  const misfit = misfitOf(ship);
  if (misfit) throw new Error(misfit);
  return ship;
}

export function shipFile(ship: Ship): SavedFile {
  return { name: 'ship.json', text: writeShip(ship) };
}
