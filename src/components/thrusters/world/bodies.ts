import { shipBody, type Body } from '../../../lib/thrusters/index.ts';
import { SHIPS, type ShipId } from './ships.ts';

export function bodyOf(id: ShipId): Body {
  return shipBody(SHIPS[id]);
}
