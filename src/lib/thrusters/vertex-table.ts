import type { Wrench } from './matrix.ts';

/** A corner of the hypercube: where it lands, and the exclusive or of the tags of the generators that are on. */
export type Corner = { fx: number; fy: number; torque: number; high: number; low: number };

/** Numbers corners by their tags. Positions could not do it: rounding differs by the route to a corner. */
export class VertexTable {
  readonly vertices: Wrench[] = [];
  /** Three numbers a slot: the two halves of a tag, and the vertex's index plus one. */
  private readonly slots: Int32Array;
  private readonly mask: number;

  constructor(mostVertices: number) {
    this.mask = 2 ** Math.ceil(Math.log2(2 * mostVertices)) - 1;
    this.slots = new Int32Array(3 * (this.mask + 1));
  }

  indexOf({ fx, fy, torque, high, low }: Corner): number {
    const { slots, mask } = this;
    let slot = low & mask;
    for (let tries = 0; slots[3 * slot + 2] !== 0; slot = (slot + 1) & mask) {
      if (slots[3 * slot] === high && slots[3 * slot + 1] === low)
        return slots[3 * slot + 2] - 1;
      if (++tries > mask)
        throw new Error('The envelope has more vertices than its generators allow.');
    }
    slots[3 * slot] = high;
    slots[3 * slot + 1] = low;
    return (slots[3 * slot + 2] = this.vertices.push([fx, fy, torque])) - 1;
  }
}
