import * as v from 'valibot';
import type { Ship } from '../../../lib/thrusters/index.ts';

import { integerFrom, numberFrom } from '../../kit/state/fields.ts';
import { ringShip, SHIP_IDS, SHIPS } from '../world/ships.ts';
import { PLACE_AND_FORCE } from '../world/thruster-state.ts';

export const MOST_THRUSTERS = 96;
export const HEAVIEST_SUPPORTS = 0.1;
export const LARGEST_BUDGET = 40;
export const HULL_RANGE = [0.01, 100] as const;
export const LONGEST_NAME = 80;
export const MOST_OPENED = 24;

export const STOCK: readonly Ship[] = [...SHIP_IDS.map((id) => SHIPS[id]), ringShip(64)];
const SLOT_NAMES = [...SHIP_IDS, 'ring of 64'];

/**
 * Each slot keeps its own edits. One that is null holds its stock ship, which keeps links short. Each ship from a file
 * gets a slot after those, so that it takes the place of no design of the reader's.
 */
export type Fleet = {
  slot: number;
  ships: (Ship | null)[];
  snap: boolean;
  mirror: boolean;
  /** 0 is none. */ budget: number;
};

const text = v.pipe(v.string(), v.maxLength(LONGEST_NAME));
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
    slot: integerFrom(0, STOCK.length + MOST_OPENED - 1),
    ships: v.pipe(v.array(v.nullable(SHIP)), v.minLength(STOCK.length), v.maxLength(STOCK.length + MOST_OPENED)),
    snap: v.boolean(),
    mirror: v.boolean(),
    budget: numberFrom(0, LARGEST_BUDGET),
  }),
  v.check(({ slot, ships }) => slot < STOCK.length || Boolean(ships[slot])),
);

export const FIRST_FLEET: Fleet = {
  slot: 0,
  ships: [...STOCK.map(() => null), null],
  snap: true,
  mirror: true,
  budget: 0,
};

export const shipOf = ({ slot, ships }: Fleet): Ship => ships[slot] ?? STOCK[slot];

const openedName = (slot: number, ship: Ship | null): string =>
  `opened ${slot - STOCK.length + 1}: ${ship?.name.slice(0, 16)}`;

export function slotsOf({ ships }: Fleet): { value: number; label: string }[] {
  return ships.flatMap((ship, value) =>
    ship || value < STOCK.length ? { value, label: SLOT_NAMES[value] ?? openedName(value, ship) } : [],
  );
}

export function withThrusters(fleet: Fleet, thrusters: Ship['thrusters']): Partial<Fleet> {
  return { ships: fleet.ships.with(fleet.slot, { ...shipOf(fleet), thrusters }) };
}

export function withShip(fleet: Fleet, ship: Ship): Pick<Fleet, 'slot' | 'ships'> {
  const free = fleet.ships.indexOf(null, STOCK.length);
  const slot = free < 0 ? fleet.ships.length : free;
  return { slot, ships: fleet.ships.toSpliced(slot, 1, ship) };
}

/** The copy's designs join the reader's: each in its own slot if that is free, and otherwise as an opened ship. */
export function merge(own: Fleet, copy: Fleet): Fleet | undefined {
  const textOf = (ship: Ship | null): string => JSON.stringify(ship && v.parse(SHIP, ship));
  let fleet = { ...copy, ships: own.ships };
  for (const [slot, edited] of copy.ships.entries()) {
    const isShown = slot === copy.slot;
    if (!edited && !(isShown && fleet.ships[slot])) continue;
    const ship = edited ?? STOCK[slot];
    const known = fleet.ships.findIndex((other) => textOf(other) === textOf(ship));
    let placed = withShip(fleet, ship);
    if (known >= 0) placed = { slot: known, ships: fleet.ships };
    else if (fleet.ships[slot] === null) placed = { slot, ships: fleet.ships.with(slot, ship) };
    fleet = { ...fleet, ships: placed.ships, slot: isShown ? placed.slot : fleet.slot };
  }
  return fleet.ships.length <= STOCK.length + MOST_OPENED ? fleet : undefined;
}

/** A stock ship is as it started again, and an opened one is gone. */
export function withoutEdits({ slot, ships }: Fleet): Pick<Fleet, 'slot' | 'ships'> {
  return { slot: slot < STOCK.length ? slot : 0, ships: ships.with(slot, null) };
}

/** Reset takes back the changes to the stock ship in view, and to no other. With none, it shows the first ship. */
export function afterReset(fleet: Fleet): Fleet {
  const isEdited = fleet.slot < STOCK.length && fleet.ships[fleet.slot] !== null;
  return { ...FIRST_FLEET, ships: fleet.ships, ...(isEdited && withoutEdits(fleet)) };
}
