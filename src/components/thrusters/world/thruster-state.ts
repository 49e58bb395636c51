import * as v from 'valibot';
import type { ShipThruster } from '../../../lib/thrusters/index.ts';
import { numberFrom } from '../../kit/state/fields.ts';
import { SHIP_IDS } from './ships.ts';

export const FARTHEST = 2;
export const STRONGEST = 8;

const place = numberFrom(-FARTHEST, FARTHEST);
const force = numberFrom(-STRONGEST, STRONGEST);

export const PLACE_AND_FORCE = { x: place, y: place, fx: force, fy: force };
export const THRUSTER: v.GenericSchema<unknown, ShipThruster> = v.object(PLACE_AND_FORCE);
export const SHIP_ID = v.picklist(SHIP_IDS);

export function listOf<Item>(item: v.GenericSchema<unknown, Item>, length: number): v.GenericSchema<unknown, Item[]> {
  return v.pipe(v.array(item), v.length(length));
}
