import * as v from 'valibot';
import type { Ship } from '../../../lib/thrusters/index.ts';

import { integerFrom, numberFrom } from '../../kit/state/fields.ts';
import { ringShip, SHIP_IDS, SHIPS } from '../world/ships.ts';
import { FARTHEST, PLACE_AND_FORCE, STRONGEST } from '../world/thruster-state.ts';

export const MOST_THRUSTERS = 96;
export const HEAVIEST_SUPPORTS = 0.1;
export const LARGEST_BUDGET = 40;
const HULL_RANGE = [0.01, 100] as const;

export const STOCK: readonly Ship[] = [...SHIP_IDS.map((id) => SHIPS[id]), ringShip(64)];
export const SLOT_NAMES = [...SHIP_IDS, 'ring of 64', 'opened'];
/** A ship from a file goes here, so that it takes the place of no design of the reader's. */
export const OPENED_SLOT = STOCK.length;

/** Each slot keeps its own edits. One that is null holds its stock ship, which keeps links short. */
export type Fleet = {
  slot: number;
  ships: (Ship | null)[];
  snap: boolean;
  mirror: boolean;
  /** 0 is none. */ budget: number;
};

const text = v.pipe(v.string(), v.maxLength(80));
const SHIP = v.object({
  name: text,
  look: text,
  hullMass: numberFrom(...HULL_RANGE),
  hullInertia: numberFrom(...HULL_RANGE),
  supportMass: numberFrom(0, HEAVIEST_SUPPORTS),
  thrusters: v.pipe(
    v.array(v.object({ ...PLACE_AND_FORCE, broken: v.optional(v.boolean()) })),
    v.maxLength(MOST_THRUSTERS),
  ),
});

export const FLEET: v.GenericSchema<unknown, Fleet> = v.pipe(
  v.object({
    slot: integerFrom(0, OPENED_SLOT),
    ships: v.pipe(v.array(v.nullable(SHIP)), v.length(SLOT_NAMES.length)),
    snap: v.boolean(),
    mirror: v.boolean(),
    budget: numberFrom(0, LARGEST_BUDGET),
  }),
  v.check(({ slot, ships }) => slot < OPENED_SLOT || ships[slot] !== null),
);

export const FIRST_FLEET: Fleet = { slot: 0, ships: SLOT_NAMES.map(() => null), snap: true, mirror: true, budget: 0 };

export const shipOf = ({ slot, ships }: Fleet): Ship => ships[slot] ?? STOCK[slot];
export const slotCount = ({ ships }: Fleet): number => OPENED_SLOT + Number(ships[OPENED_SLOT] !== null);

export function withThrusters(fleet: Fleet, thrusters: Ship['thrusters']): Partial<Fleet> {
  return { ships: fleet.ships.with(fleet.slot, { ...shipOf(fleet), thrusters }) };
}

/** The library takes far larger ships than fit on the editor's grid. This tells why one does not, or gives null. */
export function misfitOf({ hullMass, hullInertia, supportMass, thrusters }: Ship): string | null {
  const [lightest, heaviest] = HULL_RANGE;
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
