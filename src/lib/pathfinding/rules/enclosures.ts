import type { Area, GridRules } from './grid-rules.ts';
import { canBeEntered, forEachTile, lowestBit } from './steps.ts';

/** One for each bit of a tile's entry. */
const SLOTS = 32;

/**
 * Remembers what failed searches found out. An enclosure is a set of tiles that no step leaves, so
 * from inside one, every goal outside it is refused at once. Unlike numbered islands, enclosures
 * may overlap, which makes them right for one-way steps too.
 */
export class Enclosures {
  private readonly rules: GridRules;
  /** For each tile, the enclosures that hold it. Made at the first failure. */
  private members: Int32Array | null = null;
  /** `worth` starts as the number of tiles, and wears off as others are forgotten. */
  private readonly slots: { first: number; last: number; worth: number }[] = [];

  constructor(rules: GridRules) {
    this.rules = rules;
  }

  /** The enclosures that a route from here is in after one step, as bits. The start may be a wall. */
  around(start: number): number {
    const { members } = this;
    if (!members) return 0;
    let shared = -1;
    this.forEachNext(start, (next) => (shared &= members[next]));
    return shared;
  }

  shutsOut(around: number, goal: number): boolean {
    return this.members !== null && (around & ~this.members[goal]) !== 0;
  }

  /** Makes an enclosure of all that can be reached from a tile. */
  add(start: number): void {
    const { slots } = this;
    const members = (this.members ??= new Int32Array(this.rules.tiles.length));
    let slot = slots.length;
    if (slot === SLOTS) {
      const least = Math.min(...slots.map(({ worth }) => worth));
      slot = slots.findIndex(({ worth }) => worth === least);
      for (const kept of slots) kept.worth -= least;
      for (let tile = slots[slot].first; tile <= slots[slot].last; tile++)
        members[tile] &= ~(1 << slot);
    }
    slots[slot] = { first: start, last: start, worth: 0 };
    members[start] |= 1 << slot;
    this.grow(members, slot, start);
  }

  /** A new wall leaves an enclosure shut. Through a new gap, it grows until it is shut again. */
  changed(area: Area): void {
    const { members } = this;
    if (!members) return;
    forEachTile(this.rules, area, (tile) => {
      for (let bits = members[tile]; bits !== 0; bits &= bits - 1) {
        const slot = lowestBit(bits);
        // Growing from a tile that has just become a wall would leak out on its far side.
        if (canBeEntered(this.rules, tile)) this.grow(members, slot, tile);
        else members[tile] &= ~(1 << slot);
      }
    });
  }

  private grow(members: Int32Array, slot: number, from: number): void {
    const record = this.slots[slot];
    const waiting = [from];
    function admit(tile: number): void {
      if (members[tile] & (1 << slot)) return;
      members[tile] |= 1 << slot;
      record.first = Math.min(record.first, tile);
      record.last = Math.max(record.last, tile);
      record.worth++;
      waiting.push(tile);
    }
    for (let tile = waiting.pop(); tile !== undefined; tile = waiting.pop())
      this.forEachNext(tile, admit);
  }

  private forEachNext(tile: number, visit: (next: number) => void): void {
    const { moves, offsets, links } = this.rules;
    for (let steps = moves[tile]; steps !== 0; steps &= steps - 1)
      visit(tile + offsets[lowestBit(steps)]);
    const exit = links.size > 0 ? links.get(tile) : undefined;
    if (exit !== undefined) visit(exit);
  }
}
