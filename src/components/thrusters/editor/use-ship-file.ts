import { readShip } from '../../../lib/thrusters/index.ts';
import { MAX_SHIP_MEGABYTES } from '../../../lib/thrusters/internal.ts';
import { bytesOf } from '../../kit/file-bytes.ts';
import type { SetState } from '../../kit/state/store.ts';
import { useOpenFile } from '../../kit/use-open-file.ts';
import { misfitOf, OPENED_SLOT, type Fleet } from './fleet.ts';

/** Opens a ship into a slot of its own. */
export function useShipFile(set: SetState<Fleet>): (file: File) => void {
  return useOpenFile({
    async read(file: File) {
      const ship = readShip(await bytesOf(file, MAX_SHIP_MEGABYTES));
      const misfit = misfitOf(ship);
      if (misfit) throw new Error(misfit);
      return ship;
    },
    onOpen: (ship) => set(({ ships }) => ({ slot: OPENED_SLOT, ships: ships.with(OPENED_SLOT, ship) })),
    unchanged: 'Your ships are unchanged.',
  }).open;
}
