import type { BoxTable } from './box-table.ts';
import { LinkLists, NO_LINK } from './link-lists.ts';

/** Missing a cover costs only cuts. Trying them all is quadratic for a rail through many posts. */
const MOST_COVERS = 512;

/**
 * Finds pieces that never show, because each of their outer faces lies behind a box that their own
 * box runs into. It does not matter what such a piece is painted over. Without this, the insides
 * of a heap of intersecting boxes would cut one another to dust.
 */
export class Burial {
  private readonly table: BoxTable;
  /** For each uncut row, the solid boxes that it intersects. */
  private readonly covers: LinkLists;
  private readonly spend: (steps: number) => void;

  constructor(table: BoxTable, spend: (steps: number) => void) {
    this.table = table;
    this.covers = new LinkLists(table.count, 0);
    this.spend = spend;
  }

  /** Takes any two rows that overlap on screen. */
  note(a: number, b: number): void {
    const { table } = this;
    if (!table.intersect(a, b) || table.isCylinder(a) || table.isCylinder(b)) return;
    if (!table.isFlat(b)) this.covers.prepend(a, b);
    if (!table.isFlat(a)) this.covers.prepend(b, a);
  }

  /** `whole` is the uncut row that the piece comes from. */
  isBuried(piece: number, whole: number): boolean {
    const { table } = this;
    if (this.covers.first[whole] === NO_LINK) return false;
    for (let axis = 0; axis < 3; axis++) {
      const plane = table.max(piece, axis);
      // A face made by a cut is behind the box's own next piece.
      if (plane < table.max(whole, axis)) continue;
      const face = table.addPart(piece, 'front', axis, plane);
      const covered = !table.hasArea(face) || this.isCovered(face, axis, whole);
      table.dropLast();
      if (!covered) return false;
    }
    return true;
  }

  private isCovered(face: number, axis: number, whole: number): boolean {
    const { table, covers } = this;
    let link = covers.first[whole];
    for (
      let tried = 0;
      link !== NO_LINK && tried < MOST_COVERS;
      tried++, link = covers.next[link]
    ) {
      this.spend(0.25);
      const cover = covers.values[link];
      const lead = table.max(cover, axis) - table.max(face, axis);
      // Of two faces in one plane only the earlier is buried, or neither would be left to show.
      if (lead < 0 || (lead === 0 && cover < whole)) continue;
      if (table.isWithinAndBehind(face, cover)) return true;
    }
    return false;
  }
}
