import { checkFileSize } from '../../../lib/text/index.ts';
import { readShip, writeShip, type Ship } from '../../../lib/thrusters/index.ts';
import { MAX_SHIP_MEGABYTES } from '../../../lib/thrusters/internal.ts';
import { useFigure } from '../../kit/figure-context.ts';
import { downloadText } from '../../kit/files.ts';
import type { SetState } from '../../kit/state/store.ts';
import { misfitOf, OPENED_SLOT, type Fleet } from './fleet.ts';

/** The fleet changes only once a whole ship has been read and is known to fit. */
export function useShipFiles(set: SetState<Fleet>): { open: (file: File) => void; save: (ship: Ship) => void } {
  const { tell, beginGesture } = useFigure();
  async function open(file: File): Promise<void> {
    checkFileSize(file.size, MAX_SHIP_MEGABYTES);
    const ship = readShip(new Uint8Array(await file.arrayBuffer()));
    const misfit = misfitOf(ship);
    if (misfit) throw new Error(misfit);
    beginGesture();
    set(({ ships }) => ({ slot: OPENED_SLOT, ships: ships.with(OPENED_SLOT, ship) }));
  }
  return {
    open: (file) =>
      void open(file).catch((error: Error) =>
        tell(`Could not open “${file.name}”. ${error.message} Your ships are unchanged.`),
      ),
    save: (ship) => downloadText('ship.json', writeShip(ship)),
  };
}
