import * as fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { FIRST_FLEET, FLEET, merge, shipOf, STOCK } from '../../src/components/thrusters/editor/fleet.ts';

const design = fc.integer({ min: 1, max: 6 }).map((hullMass) => ({ ...STOCK[0], name: 'edited', hullMass }));
const fleets = fc
  .record({ ships: fc.array(fc.option(design, { freq: 2 }), { minLength: 8, maxLength: 11 }), slot: fc.nat(10) })
  .map((fields) => ({ ...FIRST_FLEET, ...fields }))
  .filter((fleet) => v.is(FLEET, fleet));

test('keeping a copy shows its ship, adds its designs, and moves none of the reader’s', async () => {
  await fc.assert(
    fc.property(fleets, fleets, (own, copy) => {
      const merged = merge(own, copy);
      expect(v.is(FLEET, merged)).toBe(true);
      expect(shipOf(merged)).toEqual(shipOf(copy));
      for (const [slot, ship] of own.ships.entries()) if (ship) expect(merged.ships[slot]).toBe(ship);
      for (const ship of copy.ships.filter(Boolean)) expect(merged.ships).toContainEqual(ship);
    }),
  );
});
