import type { JSX } from 'preact';
import { Choice, optionsOf } from '../../kit/controls/Choice.tsx';
import { SHIP_IDS, type ShipId } from '../world/ships.ts';

export function ShipChoice({ value, onChange }: { value: ShipId; onChange: (ship: ShipId) => void }): JSX.Element {
  return <Choice label="Ship" value={value} options={optionsOf(SHIP_IDS)} onChange={onChange} />;
}

export function nextShip(id: string): ShipId {
  return SHIP_IDS[(SHIP_IDS.findIndex((other) => other === id) + 1) % SHIP_IDS.length];
}
