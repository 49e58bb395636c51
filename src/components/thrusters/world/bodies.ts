import { shipBody, type ShipBody } from '../../../lib/thrusters/index.ts';
import { SHIPS, type ShipId } from './ships.ts';

export function bodyOf(id: ShipId): ShipBody {
  return shipBody(SHIPS[id]);
}
