import type { BoxTable } from './box-table.ts';
import { Burial } from './burial.ts';
import { withRoom } from './grow.ts';
import { LIMITS, refuseExcess } from './limits.ts';
import { LinkLists, NO_LINK } from './link-lists.ts';
import { ScreenTree } from './screen-tree.ts';

/** The target of a link that has become needless. */
export const NOTHING = 2 ** 31 - 1;
const [UNKNOWN, SHOWING, BURIED] = [0, 1, 2];

/** A tie's target is stored with its bits flipped. */
const targetOf = (stored: number): number => (stored < 0 ? ~stored : stored);

/**
 * Each piece has a list of links to the pieces that go before it. A link is either a must, to a
 * piece that it hides, or a tie, to an earlier piece whose face coincides with its own.
 *
 * A cut only hands links down to the halves, and adds one between them. That is enough: at each
 * pixel the nearest piece stays linked to all that are farther, and so is painted last.
 */
export class HidingGraph {
  readonly table: BoxTable;
  readonly links: LinkLists;
  /** Pairs that hide each other, which only intersecting boxes can do. */
  readonly crossings: number[] = [];
  /** The row of a cut piece's back half, or 0. The front half is the row after it. */
  backHalf: Int32Array;
  /** The uncut row that each piece comes from. */
  private wholes: Int32Array;
  private visibility: Int32Array;
  private readonly burial: Burial;
  private readonly name: string;
  private cuts = 0;
  private steps = 0;

  /** `name` is what an error calls the input. */
  constructor(table: BoxTable, name: string) {
    const { count } = table;
    const pairs =
      new ScreenTree(table.spans()).pairs(LIMITS.boxOverlaps) ??
      refuseExcess(name, LIMITS.boxOverlaps, 'pairs that overlap on screen');
    this.table = table;
    this.name = name;
    this.links = new LinkLists(count, count + pairs.length / 2);
    this.backHalf = new Int32Array(count);
    this.visibility = new Int32Array(count);
    this.wholes = new Int32Array(count).map((_, row) => row);
    this.burial = new Burial(table, (steps) => this.spend(steps));

    // The links are gathered backward and then turned round, which sorts each list for free.
    for (let at = 0; at < pairs.length; at += 2) {
      const a = pairs[at];
      const b = pairs[at + 1];
      const aHides = table.hides(a, b);
      const bHides = table.hides(b, a);
      if (aHides) this.links.prepend(b, a);
      if (bHides) this.links.prepend(a, b);
      if (aHides && bHides) this.crossings.push(a, b);
      if (aHides || bHides) this.burial.note(a, b);
      else this.links.prepend(a, ~b);
    }
    this.turnLinksRound();
  }

  isTie(link: number): boolean {
    return this.links.values[link] < 0;
  }

  /** Where a link leads. One to a piece that has since been cut becomes links to its halves. */
  follow(piece: number, link: number): number {
    const tie = this.isTie(link);
    let target = targetOf(this.links.values[link]);
    while (target !== NOTHING && this.backHalf[target]) {
      this.spend(2);
      const back = this.backHalf[target];
      const front = back + 1;
      const needsBack = this.needs(piece, back, tie);
      const needsFront = this.needs(piece, front, tie);
      if (needsBack && needsFront) this.links.insertAfter(link, tie ? ~front : front);
      target = needsBack ? back : needsFront ? front : NOTHING;
      this.links.values[link] = tie ? ~target : target;
    }
    return target;
  }

  cut(piece: number, axis: number, plane: number): void {
    if (++this.cuts > LIMITS.cuts) refuseExcess(this.name, LIMITS.cuts, 'cuts to make');
    const { table, links } = this;
    const back = table.addPart(piece, 'back', axis, plane);
    const front = table.addPart(piece, 'front', axis, plane);
    links.first = withRoom(links.first, table.count);
    this.backHalf = withRoom(this.backHalf, table.count);
    this.visibility = withRoom(this.visibility, table.count);
    this.wholes = withRoom(this.wholes, table.count);
    this.backHalf[piece] = back;
    this.wholes[back] = this.wholes[front] = this.wholes[piece];

    const own = [];
    for (let link = links.first[piece]; link !== NO_LINK; link = links.next[link])
      own.push(link);
    this.spend(2 * own.length);
    for (const link of own.reverse()) {
      const stored = links.values[link];
      const target = targetOf(stored);
      if (target === NOTHING) continue;
      if (this.needs(front, target, stored < 0)) links.prepend(front, stored);
      if (this.needs(back, target, stored < 0)) links.relink(back, link);
    }
    if (this.needs(front, back, false)) links.prepend(front, back);
    this.bury(back);
    this.bury(front);
  }

  /** Tells whether a piece never shows. If so, it keeps only its links within its own box. */
  bury(piece: number): boolean {
    if (this.visibility[piece] !== UNKNOWN) return this.visibility[piece] === BURIED;
    const { wholes } = this;
    const buried = this.burial.isBuried(piece, wholes[piece]);
    this.visibility[piece] = buried ? BURIED : SHOWING;
    const { first, next, values } = this.links;
    for (let link = first[piece]; buried && link !== NO_LINK; link = next[link]) {
      const target = targetOf(values[link]);
      if (target !== NOTHING && wholes[target] !== wholes[piece]) values[link] = NOTHING;
    }
    return buried;
  }

  /** Counts the work of untangling, which unlike the rest is not bounded by the overlaps. */
  spend(steps: number): void {
    this.steps += steps;
    if (this.steps > LIMITS.cuttingSteps) {
      refuseExcess(this.name, LIMITS.cuttingSteps, 'steps of cutting to do');
    }
  }

  private needs(piece: number, earlier: number, tie: boolean): boolean {
    const { table } = this;
    if (!table.overlap(piece, earlier)) return false;
    return tie ? !table.hides(earlier, piece) : table.hides(piece, earlier);
  }

  private turnLinksRound(): void {
    const { links } = this;
    const backward = links.first;
    links.first = new Int32Array(backward.length);
    for (let earlier = backward.length - 1; earlier >= 0; earlier--) {
      for (let link = backward[earlier]; link !== NO_LINK;) {
        const following = links.next[link];
        const stored = links.values[link];
        links.values[link] = stored < 0 ? ~earlier : earlier;
        links.relink(targetOf(stored), link);
        link = following;
      }
    }
  }
}
